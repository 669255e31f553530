import { ITHACA } from '../../src/chart/spot';
import { consult } from '../../src/oracle/consulting';
import type { Scene } from '../../src/table/scene';
import { THREAD_TYPES } from '../../src/threads/records';
import { threadsOf } from '../../src/threads/skein';
import { type Choice, type Move, move } from './chooser';

/** The oracle and the threads. */
export function oracleMoves({ table }: Scene, { pick, one, idOf, flip, text }: Choice): Move[] {
  const plan = consult(table, pick);
  const thread = idOf(threadsOf(table));
  const wording = { type: one(THREAD_TYPES), words: text() };
  return [
    move('oracle.keep', flip() ? plan : { ...plan, name: '' }),
    move('oracle.discard'),
    move('oracle.draw'),
    move('oracle.accept', flip() ? plan : { ...plan, spot: ITHACA }),
    move('thread.open', wording),
    move('thread.reword', { thread, ...wording }),
    move('thread.close', { thread }),
    move('thread.reopen', { thread }),
    move('thread.remove', { thread }),
  ];
}
