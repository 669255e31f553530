import { ITHACA, type RuleContext, THREAD_TYPES } from '@wine-dark-sea/rules/core';
import { generatePlan, threadsOf } from '@wine-dark-sea/rules/features';
import { type Choice, type Move, move } from './chooser';

/** The oracle and the threads. */
export function oracleMoves({ table }: RuleContext, { pick, one, idOf, flip, text }: Choice): Move[] {
  const plan = generatePlan(table, pick);
  const thread = idOf(threadsOf(table));
  const wording = { type: one(THREAD_TYPES), words: text() };
  return [
    move('oracle.keep', flip() ? plan : { ...plan, name: '' }),
    move('oracle.discard'),
    move('oracle.draw'),
    move('oracle.accept', flip() ? plan : { ...plan, spot: ITHACA, offstage: true }),
    move('oracle.bring-on', { inhabitant: pick(3) }),
    move('oracle.pose', { trial: flip() ? 'danger' : 'temptation', declares: flip() }),
    move('thread.open', wording),
    move('thread.reword', { thread, ...wording }),
    move('thread.close', { thread }),
    move('thread.reopen', { thread }),
    move('thread.remove', { thread }),
  ];
}
