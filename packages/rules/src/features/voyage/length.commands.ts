import * as z from 'zod/mini';
import type { RuleContext } from '../../engine';
import { rule } from '../../engine';
import type { Refusal } from '../../lib';
import { LENGTHS, voyageName } from '../../model';
import { bumpPledgeVersion, gmOrKeeperOnly, inPort, islandOf, nameOfSeat, notOver } from '../../state';
import { BOUNDED_VOYAGES } from '../crew/requirements.effects';

function maySet(ctx: RuleContext, what: string): Refusal | null {
  return inPort(ctx.table) ? null : gmOrKeeperOnly(ctx, `change the voyage’s ${what} at sea`);
}

export const nameVoyage = rule(
  'voyage.set-name',
  { name: voyageName },
  {
    check: (ctx) => maySet(ctx, 'name'),
    decide: (tx, { name }) => tx.patch('voyage', 'voyage', { name }),
  },
);

/** Before sailing it also sets the scores. Afterwards, a voyage that is already too long ends at this island or the next. */
export const setLength = rule(
  'voyage.set-length',
  { length: z.enum(LENGTHS) },
  {
    check: (ctx) => maySet(ctx, 'length') ?? notOver(ctx),
    decide(tx, { length }) {
      const { table } = tx;
      const reached = table.island.size + Number(!islandOf(table));
      const bound =
        length === 'open' ? null : { length, lastIsland: Math.max(BOUNDED_VOYAGES[length].islands, reached) };
      tx.patch('voyage', 'voyage', { bound, ...(inPort(table) && { start: { mortality: null, wanderlust: null } }) });
      bumpPledgeVersion(tx);
      const now = bound ? `end at island ${bound.lastIsland}` : 'open-ended';
      if (!inPort(table)) tx.notice('settings', `${nameOfSeat(table, tx.actor)} makes the voyage ${now}.`);
    },
  },
);
