import { all, need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import type { Fate } from '../../model';
import { basicsOf, THE_FATES } from '../../state';
import { attempt } from '../checks/attempt.effects';
import { addTwist } from '../conflict/aftermath.commands';
import { fresh } from '../crew/examples.queries';
import { twistedFate } from './choices';

/** Adds the twist, if it is the Fates' to add. They take an onlooker's suggestion if there is one. */
export function twist(tx: Transaction, fate?: Fate): boolean {
  const { roll, owes, active, resisting } = need(tx.table, 'reveal');
  if (owes !== 'twist' || resisting.seat !== THE_FATES) return false;
  const victim = need(tx.table, 'character', active.character);
  const suggested = all(tx.table, 'suggestion').map(({ words }) => words);
  const words = fresh(suggested.length ? suggested : basicsOf(tx.table).twists, () => false, tx.env.pick);
  const text = /[\p{L}\p{N}]$/u.test(words) ? `${words}.` : words;
  return attempt(tx, addTwist, {
    roll,
    text,
    fate: victim.type === 'figure' ? null : (fate ?? twistedFate(victim.scores)),
  });
}
