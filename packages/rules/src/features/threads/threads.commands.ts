import { erasureOfQuotations, erasureOfRecord, need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { bidiIsolated, id, type Refusal, refuse, refuseIf } from '../../lib';
import { type Thread, threadText } from '../../model';
import { nameOfSeat, whereabouts } from '../../state';
import { addThread, quoteThread } from './threads.effects';
import { CALLED, MAX_THREADS } from './threads.queries';

function withThread({ table }: RuleContext, id: string, check: (thread: Thread) => Refusal | null): Refusal | null {
  const thread = table.thread.get(id);
  return thread ? check(thread) : refuse('There is no such thread.');
}

function announce(tx: Transaction, verb: string, id: string): void {
  const called = CALLED[need(tx.table, 'thread', id).type];
  quoteThread(tx, id, `${bidiIsolated(nameOfSeat(tx.table, tx.actor))} ${verb} ${called}`);
}

export const openThread = rule('thread.open', threadText, {
  check: ({ table }) =>
    refuseIf(table.thread.size >= MAX_THREADS, `A voyage holds at most ${MAX_THREADS} threads. Remove one first.`),
  decide: (tx, text) => announce(tx, 'records', addThread(tx, text)),
});

export const rewordThread = rule(
  'thread.reword',
  { thread: id, ...threadText },
  {
    check: (ctx, { thread, type, words }) =>
      withThread(ctx, thread, (old) => refuseIf(old.type === type && old.words === words, 'Nothing has changed.')),
    decide(tx, { thread, ...text }) {
      tx.patch('thread', thread, text);
      announce(tx, 'rewords', thread);
    },
  },
);

export const closeThread = rule(
  'thread.close',
  { thread: id },
  {
    check: (ctx, { thread }) =>
      withThread(ctx, thread, ({ closed }) => refuseIf(closed !== null, 'That thread is already closed.')),
    decide(tx, { thread }) {
      tx.patch('thread', thread, { closed: whereabouts(tx.table) });
      announce(tx, 'closes', thread);
    },
  },
);

export const reopenThread = rule(
  'thread.reopen',
  { thread: id },
  {
    check: (ctx, { thread }) =>
      withThread(ctx, thread, ({ closed }) => refuseIf(closed === null, 'That thread is already open.')),
    decide(tx, { thread }) {
      tx.patch('thread', thread, { closed: null });
      announce(tx, 'reopens', thread);
    },
  },
);

/** For a thread that should never have been: all its wordings are erased. One that has run its course is closed. */
export const removeThread = rule(
  'thread.remove',
  { thread: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { thread }) => withThread(ctx, thread, () => null),
    decide(tx, { thread }) {
      const removed = need(tx.table, 'thread', thread);
      tx.notice('withdrawal', `${bidiIsolated(nameOfSeat(tx.table, tx.actor))} removes ${CALLED[removed.type]}.`);
      tx.remove(removed);
      tx.erasures.push(erasureOfRecord(removed), erasureOfQuotations('story', thread));
    },
  },
);
