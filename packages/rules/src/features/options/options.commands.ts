import * as z from 'zod/mini';
import { need, rule, type Table } from '../../engine';
import { msg, refuseIf } from '../../lib';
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
      const name = fixed ? OPTIONS[fixed].name : '';
      return (
        gmOrKeeperOnly(
          ctx,
          msg('only-gm-keeper-set-table', 'Only the GM or the keeper can set the table’s options.'),
        ) ??
        refuseIf(
          during(ctx, 'crew', 'sea'),
          msg('options-set-before', 'Options are set before sailing, or between islands.'),
        ) ??
        refuseIf(fixed, msg('shapes-crew-set', '“{name}” shapes the crew, so it is set only before sailing.', { name }))
      );
    },
    decide(tx, { options }) {
      const changes = switched(tx.table, options);
      tx.patch('voyage', 'voyage', { options: OPTION_IDS.filter((id) => options.includes(id)) });
      for (const id of changes) if (!options.includes(id)) OPTIONS[id].lift?.(tx);
      if (inPort(tx.table) || changes.length === 0) return;
      const turns = changes.map((id) =>
        options.includes(id)
          ? msg('on', '“{options}” on', { options: OPTIONS[id].name })
          : msg('off', '“{options}” off', { options: OPTIONS[id].name }),
      );
      tx.notice('settings', msg('turns', '{player} turns {turns}.', { player: nameOfSeat(tx.table, tx.actor), turns }));
    },
  },
);
