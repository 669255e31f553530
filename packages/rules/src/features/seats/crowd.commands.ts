import * as z from 'zod/mini';
import { rule } from '../../engine';
import { gmOrKeeperOnly, nameOfSeat } from '../../state';
import { crowdTakesPart } from './crowd.queries';

/** Whether spectators may react and vote. Neither is ever stored, so the rules hold only this switch. */
export const setCrowd = rule(
  'voyage.set-crowd',
  { on: z.boolean() },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx) => gmOrKeeperOnly(ctx, 'say whether spectators take part'),
    decide(tx, { on }) {
      if (on === crowdTakesPart(tx.table)) return;
      tx.patch('offices', 'offices', { crowd: on });
      const deed = on ? 'lets spectators react and vote' : 'stops spectators reacting and voting';
      tx.notice('seats', `${nameOfSeat(tx.table, tx.actor)} ${deed}.`);
    },
  },
);
