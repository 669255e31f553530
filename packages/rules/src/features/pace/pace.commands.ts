import * as z from 'zod/mini';
import { rule } from '../../engine';
import { between, type Message, msg, refuseIf } from '../../lib';
import { DAY_SECONDS, paceSeconds } from '../../model';
import { gmOrKeeperOnly, isByPost, nameOfSeat } from '../../state';
import { noteAnswer } from './clocks.effects';

/** In the largest unit that it is a whole number of. */
export function durationOf(seconds: number): Message {
  const [days, hours, minutes] = [seconds / DAY_SECONDS, seconds / 3600, seconds / 60];
  if (Number.isInteger(days)) return msg('days', '{days, plural, one {# day} other {# days}}', { days });
  if (Number.isInteger(hours)) return msg('hours', '{hours, plural, one {# hour} other {# hours}}', { hours });
  return Number.isInteger(minutes)
    ? msg('minutes', '{minutes, plural, one {# minute} other {# minutes}}', { minutes })
    : msg('seconds', '{seconds, plural, one {# second} other {# seconds}}', { seconds });
}

/** With null the table is live. Otherwise it is played by post, and every deadline starts afresh. */
export const setPace = rule(
  'voyage.set-pace',
  { seconds: z.nullable(paceSeconds) },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx) => gmOrKeeperOnly(ctx, msg('only-gm-keeper-set-pace', 'Only the GM or the keeper can set the pace.')),
    decide(tx, { seconds }) {
      if (seconds === (tx.table.pace.get('pace')?.seconds ?? null)) return;
      tx.notice(
        'seats',
        seconds === null
          ? msg('sets-pace-live', '{player} sets the pace: live.', { player: nameOfSeat(tx.table, tx.actor) })
          : msg('sets-pace-post', '{player} sets the pace: by post, with {duration} for each move.', {
              player: nameOfSeat(tx.table, tx.actor),
              duration: durationOf(seconds),
            }),
      );
      tx.clear('clock', 'act');
      if (seconds === null) tx.clear('pace', 'absence');
      else tx.put({ kind: 'pace', id: 'pace', seconds, unanswered: 0, late: [], asleep: false });
    },
  },
);

/** `until` is in milliseconds since 1970. Null says that the actor is here, and wakes a table that is asleep. */
export const setAway = rule(
  'seat.set-away',
  { until: z.nullable(between(0, Date.UTC(2200, 0), msg('time-return', 'The time of your return'))) },
  {
    whilePaused: true,
    check: ({ table }) =>
      refuseIf(!isByPost(table), msg('table-played-post', 'That is for a table that is played by post.')),
    decide(tx, { until }) {
      const { table, actor } = tx;
      const days = Math.ceil(((until ?? 0) - tx.env.now()) / 1000 / DAY_SECONDS);
      if (days > 0) {
        tx.put({ kind: 'absence', id: actor, until });
        tx.notice(
          'seats',
          msg('will-away-days', '{player} will be away for {days, plural, one {# day} other {# days}}.', {
            player: nameOfSeat(table, actor),
            days,
          }),
        );
      } else {
        if (table.absence.has(actor))
          tx.notice('seats', msg('back', '{player} is back.', { player: nameOfSeat(table, actor) }));
        tx.remove({ kind: 'absence', id: actor });
        noteAnswer(tx);
      }
      // A move that was owed is now due at another time.
      if (tx.table.absence !== table.absence) tx.remove({ kind: 'clock', id: actor });
      if (tx.table !== table) tx.clear('act');
    },
  },
);
