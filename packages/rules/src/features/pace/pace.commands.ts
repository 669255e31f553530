import * as z from 'zod/mini';
import { rule } from '../../engine';
import { between, counted, refuseIf } from '../../lib';
import { DAY_SECONDS, paceSeconds } from '../../model';
import { gmOrKeeperOnly, isByPost, nameOfSeat } from '../../state';
import { noteAnswer } from './clocks.effects';

const UNITS = { day: DAY_SECONDS, hour: 3600, minute: 60, second: 1 };

/** In the largest unit that it is a whole number of. */
export function durationOf(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}

/** With null the table is live. Otherwise it is played by post, and every deadline starts afresh. */
export const setPace = rule(
  'voyage.set-pace',
  { seconds: z.nullable(paceSeconds) },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx) => gmOrKeeperOnly(ctx, 'set the pace'),
    decide(tx, { seconds }) {
      if (seconds === (tx.table.pace.get('pace')?.seconds ?? null)) return;
      const pace = seconds === null ? 'live' : `by post, with ${durationOf(seconds)} for each move`;
      tx.notice('seats', `${nameOfSeat(tx.table, tx.actor)} sets the pace: ${pace}.`);
      tx.clear('clock', 'act');
      if (seconds === null) tx.clear('pace', 'absence');
      else tx.put({ kind: 'pace', id: 'pace', seconds, unanswered: 0, late: [], asleep: false });
    },
  },
);

/** `until` is in milliseconds since 1970. Null says that the actor is here, and wakes a table that is asleep. */
export const setAway = rule(
  'seat.set-away',
  { until: z.nullable(between(0, Date.UTC(2200, 0), 'The time of your return')) },
  {
    whilePaused: true,
    check: ({ table }) => refuseIf(!isByPost(table), 'That is for a table that is played by post.'),
    decide(tx, { until }) {
      const { table, actor } = tx;
      const days = Math.ceil(((until ?? 0) - tx.env.now()) / 1000 / DAY_SECONDS);
      if (days > 0) {
        tx.put({ kind: 'absence', id: actor, until });
        tx.notice('seats', `${nameOfSeat(table, actor)} will be away for ${counted(days, 'day')}.`);
      } else {
        if (table.absence.has(actor)) tx.notice('seats', `${nameOfSeat(table, actor)} is back.`);
        tx.remove({ kind: 'absence', id: actor });
        noteAnswer(tx);
      }
      // A move that was owed is now due at another time.
      if (tx.table.absence !== table.absence) tx.remove({ kind: 'clock', id: actor });
      if (tx.table !== table) tx.clear('act');
    },
  },
);
