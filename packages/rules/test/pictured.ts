import { checkAdding, decideAdding } from '../src/features/pictures/upload.effects';
import type { Subject } from '../src/model/records/pictures';
import type { Voyage } from './voyage';

export const portrait = (character: string): Subject => ({ type: 'portrait', character });

/** Adds a picture as the server does once its bytes have passed. */
export function pictured(game: Voyage, actor: string, id: string, of: Subject): Voyage {
  const ctx = game.ruleContextOf(actor);
  const refusal = checkAdding(ctx, of);
  if (refusal) throw new Error(refusal.reason);
  return game.deciding((env) => decideAdding(ctx, { id, of, width: 4, height: 3 }, env));
}
