import * as z from 'zod/mini';
import { gmOrKeeperOnly, nameOfSeat } from '../seats/seats';
import { refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { need, type Table } from '../table/table';
import { listed } from '../table/wording';
import { during, inPort } from '../voyage/phases';
import { OPTIONS } from './options';
import { OPTION_IDS, type OptionId, optionId } from './records';

function switched(table: Table, options: readonly OptionId[]): OptionId[] {
  const before = need(table, 'voyage').options;
  return OPTION_IDS.filter((id) => before.includes(id) !== options.includes(id));
}

export const setOptions = rule(
  'voyage.set-options',
  { options: z.array(optionId) },
  {
    check(scene, { options }) {
      const fixed = inPort(scene.table)
        ? undefined
        : switched(scene.table, options).find((id) => OPTIONS[id].shapesCrew);
      return (
        gmOrKeeperOnly(scene, 'set the table’s options') ??
        refuseIf(during(scene, 'crew', 'sea'), 'Options are set before sailing, or between islands.') ??
        refuseIf(fixed, `“${fixed && OPTIONS[fixed].name}” shapes the crew, so it is set only before sailing.`)
      );
    },
    decide(draft, { options }) {
      const changes = switched(draft.table, options);
      draft.patch('voyage', 'voyage', { options: OPTION_IDS.filter((id) => options.includes(id)) });
      for (const id of changes) if (!options.includes(id)) OPTIONS[id].lift?.(draft);
      if (inPort(draft.table) || changes.length === 0) return;
      const turns = changes.map((id) => `“${OPTIONS[id].name}” ${options.includes(id) ? 'on' : 'off'}`);
      draft.notice('settings', `${nameOfSeat(draft.table, draft.actor)} turns ${listed(turns)}.`);
    },
  },
);
