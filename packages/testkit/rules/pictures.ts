import type { Subject } from '@wine-dark-sea/rules/core';
import { checkAdding, decideAdding } from '@wine-dark-sea/rules/features';
import type { Voyage } from './voyage';

export const portrait = (character: string): Subject => ({ type: 'portrait', character });

/** Adds a picture as the server does once its bytes have passed. */
export function pictured(game: Voyage, actor: string, id: string, of: Subject): Voyage {
  const ctx = game.ruleContextOf(actor);
  const refusal = checkAdding(ctx, of);
  if (refusal) throw new Error(refusal.reason);
  return game.deciding((env) => decideAdding(ctx, { id, of, width: 4, height: 3 }, env));
}
