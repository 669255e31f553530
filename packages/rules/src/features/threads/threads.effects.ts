import { need, nextOrder } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Message, quoting } from '../../lib';
import type { Thread } from '../../model';
import { whereabouts } from '../../state';
import { threadsOf } from './threads.queries';

/** Returns its id. */
export function addThread(tx: Transaction, thread: Pick<Thread, 'type' | 'words' | 'from'>): string {
  const [id, order] = [tx.env.newId(), nextOrder(threadsOf(tx.table))];
  tx.put({ kind: 'thread', id, order, ...thread, where: whereabouts(tx.table), closed: null });
  return id;
}

/** The only way in which a thread's words reach the chronicle, so that they go when it is removed. */
export function quoteThread(tx: Transaction, id: string, lead: Message): void {
  const { words } = need(tx.table, 'thread', id);
  tx.log({ kind: 'notice', topic: 'thread', ...quoting(lead, words), quotes: id });
}
