import { checkAdding, decideAdding } from '../src/pictures/adding';
import type { Subject } from '../src/pictures/records';
import type { Env } from '../src/table/scene';
import { apply } from '../src/table/table';
import type { Voyage } from './voyage';

export const portrait = (character: string): Subject => ({ type: 'portrait', character });

/** Adds a picture as the server does once its bytes have passed. */
export function pictured(game: Voyage, actor: string, id: string, of: Subject): Voyage {
  const scene = game.sceneOf(actor);
  const refusal = checkAdding(scene, of);
  if (refusal) throw new Error(refusal.reason);
  const env = { now: () => 0, newId: () => `entry-${id}` } as Env;
  game.news = decideAdding(scene, { id, of, width: 4, height: 3 }, env);
  game.before = game.table;
  game.table = apply(game.table, game.news.changes);
  game.entries.push(...game.news.entries);
  return game;
}
