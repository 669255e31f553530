import * as z from 'zod/mini';
import { rule } from '../../engine';
import { msg } from '../../lib';
import { gmOrKeeperOnly, nameOfSeat } from '../../state';
import { crowdTakesPart } from './crowd.queries';

/** Whether spectators may react and vote. Neither is ever stored, so the rules hold only this switch. */
export const setCrowd = rule(
  'voyage.set-crowd',
  { on: z.boolean() },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx) =>
      gmOrKeeperOnly(ctx, msg('only-gm-keeper-say', 'Only the GM or the keeper can say whether spectators take part.')),
    decide(tx, { on }) {
      if (on === crowdTakesPart(tx.table)) return;
      tx.patch('offices', 'offices', { crowd: on });
      tx.notice(
        'seats',
        on
          ? msg('lets-spectators-react', '{player} lets spectators react and vote.', {
              player: nameOfSeat(tx.table, tx.actor),
            })
          : msg('stops-spectators-reacting', '{player} stops spectators reacting and voting.', {
              player: nameOfSeat(tx.table, tx.actor),
            }),
      );
    },
  },
);
