import * as z from 'zod/mini';
import { need, rule, type Table } from '../../engine';
import { listed, refuseIf } from '../../lib';
import { OPTION_IDS, type OptionId, optionId } from '../../model';
import { during, gmOrKeeperOnly, inPort, nameOfSeat } from '../../state';
import { OPTIONS } from './options.queries';

function switched(table: Table, options: readonly OptionId[]): OptionId[] {
  const before = need(table, 'voyage').options;
  return OPTION_IDS.filter((id) => before.includes(id) !== options.includes(id));
}

export const setOptions = rule(
  'voyage.set-options',
  { options: z.array(optionId) },
  {
    check(ctx, { options }) {
      const fixed = inPort(ctx.table) ? undefined : switched(ctx.table, options).find((id) => OPTIONS[id].shapesCrew);
      return (
        gmOrKeeperOnly(ctx, 'set the table’s options') ??
        refuseIf(during(ctx, 'crew', 'sea'), 'Options are set before sailing, or between islands.') ??
        refuseIf(fixed, `“${fixed && OPTIONS[fixed].name}” shapes the crew, so it is set only before sailing.`)
      );
    },
    decide(tx, { options }) {
      const changes = switched(tx.table, options);
      tx.patch('voyage', 'voyage', { options: OPTION_IDS.filter((id) => options.includes(id)) });
      for (const id of changes) if (!options.includes(id)) OPTIONS[id].lift?.(tx);
      if (inPort(tx.table) || changes.length === 0) return;
      const turns = changes.map((id) => `“${OPTIONS[id].name}” ${options.includes(id) ? 'on' : 'off'}`);
      tx.notice('settings', `${nameOfSeat(tx.table, tx.actor)} turns ${listed(turns)}.`);
    },
  },
);
