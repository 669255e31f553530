import type { Scene } from '../../engine/context';
import { erasureOfQuotations, erasureOfRecord } from '../../engine/erasure';
import { rule } from '../../engine/rule';
import { need, nextOrder } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { isolated } from '../../lib/wording';
import { type Thread, threadText } from '../../model/records/threads';
import { whereabouts } from '../../state/phases.queries';
import { nameOfSeat } from '../../state/seats.queries';
import { MAX_THREADS, threadsOf } from './threads.queries';

const CALLED = { oath: 'an oath', curse: 'a curse', debt: 'a debt' };

function withThread({ table }: Scene, id: string, check: (thread: Thread) => Refusal | null): Refusal | null {
  const thread = table.thread.get(id);
  return thread ? check(thread) : refuse('There is no such thread.');
}

function announce(draft: Draft, verb: string, id: string): void {
  const { type, words } = need(draft.table, 'thread', id);
  const name = isolated(nameOfSeat(draft.table, draft.actor));
  const text = `${name} ${verb} ${CALLED[type]}: “${isolated(words)}”${/[.!?…]$/.test(words) ? '' : '.'}`;
  draft.log({ kind: 'notice', topic: 'thread', text, quotes: id });
}

export const openThread = rule('thread.open', threadText, {
  check: ({ table }) =>
    refuseIf(table.thread.size >= MAX_THREADS, `A voyage holds at most ${MAX_THREADS} threads. Remove one first.`),
  decide(draft, text) {
    const id = draft.env.newId();
    const order = nextOrder(threadsOf(draft.table));
    draft.put({ kind: 'thread', id, order, ...text, where: whereabouts(draft.table), closed: null });
    announce(draft, 'records', id);
  },
});

export const rewordThread = rule(
  'thread.reword',
  { thread: id, ...threadText },
  {
    check: (scene, { thread, type, words }) =>
      withThread(scene, thread, (old) => refuseIf(old.type === type && old.words === words, 'Nothing has changed.')),
    decide(draft, { thread, ...text }) {
      draft.patch('thread', thread, text);
      announce(draft, 'rewords', thread);
    },
  },
);

export const closeThread = rule(
  'thread.close',
  { thread: id },
  {
    check: (scene, { thread }) =>
      withThread(scene, thread, ({ closed }) => refuseIf(closed !== null, 'That thread is already closed.')),
    decide(draft, { thread }) {
      draft.patch('thread', thread, { closed: whereabouts(draft.table) });
      announce(draft, 'closes', thread);
    },
  },
);

export const reopenThread = rule(
  'thread.reopen',
  { thread: id },
  {
    check: (scene, { thread }) =>
      withThread(scene, thread, ({ closed }) => refuseIf(closed === null, 'That thread is already open.')),
    decide(draft, { thread }) {
      draft.patch('thread', thread, { closed: null });
      announce(draft, 'reopens', thread);
    },
  },
);

/** For a thread that should never have been: all its wordings are erased. One that has run its course is closed. */
export const removeThread = rule(
  'thread.remove',
  { thread: id },
  {
    check: (scene, { thread }) => withThread(scene, thread, () => null),
    decide(draft, { thread }) {
      const removed = need(draft.table, 'thread', thread);
      draft.notice('withdrawal', `${isolated(nameOfSeat(draft.table, draft.actor))} removes ${CALLED[removed.type]}.`);
      draft.remove(removed);
      draft.erasures.push(erasureOfRecord(removed), erasureOfQuotations('story', thread));
    },
  },
);
