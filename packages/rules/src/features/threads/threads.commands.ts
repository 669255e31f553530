import { erasureOfQuotations, erasureOfRecord, need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, type Message, msg, type Phrase, type Refusal, refuse, refuseIf } from '../../lib';
import { type Thread, threadText } from '../../model';
import { nameOfSeat, whereabouts } from '../../state';
import { addThread, quoteThread } from './threads.effects';
import { CALLED, MAX_THREADS } from './threads.queries';

function withThread({ table }: RuleContext, id: string, check: (thread: Thread) => Refusal | null): Refusal | null {
  const thread = table.thread.get(id);
  return thread ? check(thread) : refuse(msg('no-such-thread', 'There is no such thread.'));
}

const DEEDS = {
  open: (player: Phrase, thread: Message) => msg('records-thread', '{player} records {thread}', { player, thread }),
  reword: (player: Phrase, thread: Message) => msg('rewords-thread', '{player} rewords {thread}', { player, thread }),
  close: (player: Phrase, thread: Message) => msg('closes-thread', '{player} closes {thread}', { player, thread }),
  reopen: (player: Phrase, thread: Message) => msg('reopens-thread', '{player} reopens {thread}', { player, thread }),
};

function announce(tx: Transaction, deed: keyof typeof DEEDS, id: string): void {
  quoteThread(tx, id, DEEDS[deed](nameOfSeat(tx.table, tx.actor), CALLED[need(tx.table, 'thread', id).type]));
}

export const openThread = rule('thread.open', threadText, {
  check: ({ table }) =>
    refuseIf(
      table.thread.size >= MAX_THREADS,
      msg('voyage-holds-most', 'A voyage holds at most {most} threads. Remove one first.', { most: MAX_THREADS }),
    ),
  decide: (tx, text) => announce(tx, 'open', addThread(tx, text)),
});

export const rewordThread = rule(
  'thread.reword',
  { thread: id, ...threadText },
  {
    check: (ctx, { thread, type, words }) =>
      withThread(ctx, thread, (old) =>
        refuseIf(old.type === type && old.words === words, msg('nothing-changed', 'Nothing has changed.')),
      ),
    decide(tx, { thread, ...text }) {
      tx.patch('thread', thread, text);
      announce(tx, 'reword', thread);
    },
  },
);

export const closeThread = rule(
  'thread.close',
  { thread: id },
  {
    check: (ctx, { thread }) =>
      withThread(ctx, thread, ({ closed }) =>
        refuseIf(closed !== null, msg('thread-already-closed', 'That thread is already closed.')),
      ),
    decide(tx, { thread }) {
      tx.patch('thread', thread, { closed: whereabouts(tx.table) });
      announce(tx, 'close', thread);
    },
  },
);

export const reopenThread = rule(
  'thread.reopen',
  { thread: id },
  {
    check: (ctx, { thread }) =>
      withThread(ctx, thread, ({ closed }) =>
        refuseIf(closed === null, msg('thread-already-open', 'That thread is already open.')),
      ),
    decide(tx, { thread }) {
      tx.patch('thread', thread, { closed: null });
      announce(tx, 'reopen', thread);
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
      tx.notice(
        'withdrawal',
        msg('removes', '{player} removes {called}.', {
          player: nameOfSeat(tx.table, tx.actor),
          called: CALLED[removed.type],
        }),
      );
      tx.remove(removed);
      tx.erasures.push(erasureOfRecord(removed), erasureOfQuotations('story', thread));
    },
  },
);
