import type { Rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { checkMove } from './checks.queries';

/** Makes a move for the transaction's actor, under the same checks as a player's. Says whether it was allowed. */
export function attempt<Args extends object>(tx: Transaction, rule: Rule<Args>, args: NoInfer<Args>): boolean {
  if (checkMove(tx, rule, args)) return false;
  rule.decide(tx, args);
  return true;
}
