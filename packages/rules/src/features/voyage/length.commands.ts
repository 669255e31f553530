import * as z from 'zod/mini';
import type { RuleContext } from '../../engine';
import { rule } from '../../engine';
import type { Refusal } from '../../lib';
import { type Message, msg } from '../../lib';
import { LENGTHS, voyageName } from '../../model';
import { bumpPledgeVersion, gmOrKeeperOnly, inPort, islandOf, nameOfSeat, notOver } from '../../state';
import { BOUNDED_VOYAGES } from '../crew/requirements.effects';

function maySet(ctx: RuleContext, reason: Message): Refusal | null {
  return inPort(ctx.table) ? null : gmOrKeeperOnly(ctx, reason);
}

export const nameVoyage = rule(
  'voyage.set-name',
  { name: voyageName },
  {
    check: (ctx) =>
      maySet(ctx, msg('only-gm-keeper-change', 'Only the GM or the keeper can change the voyage’s name at sea.')),
    decide: (tx, { name }) => tx.patch('voyage', 'voyage', { name }),
  },
);

/** Before sailing it also sets the scores. Afterwards, a voyage that is already too long ends at this island or the next. */
export const setLength = rule(
  'voyage.set-length',
  { length: z.enum(LENGTHS) },
  {
    check: (ctx) =>
      maySet(
        ctx,
        msg('only-gm-keeper-change-voyage', 'Only the GM or the keeper can change the voyage’s length at sea.'),
      ) ?? notOver(ctx),
    decide(tx, { length }) {
      const { table } = tx;
      const reached = table.island.size + Number(!islandOf(table));
      const bound =
        length === 'open' ? null : { length, lastIsland: Math.max(BOUNDED_VOYAGES[length].islands, reached) };
      tx.patch('voyage', 'voyage', { bound, ...(inPort(table) && { start: { mortality: null, wanderlust: null } }) });
      bumpPledgeVersion(tx);
      if (!inPort(table))
        tx.notice(
          'settings',
          bound
            ? msg('makes-voyage-end', '{player} makes the voyage end at island {lastIsland}.', {
                player: nameOfSeat(table, tx.actor),
                lastIsland: bound.lastIsland,
              })
            : msg('makes-voyage-open', '{player} makes the voyage open-ended.', {
                player: nameOfSeat(table, tx.actor),
              }),
        );
    },
  },
);
