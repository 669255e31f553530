import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { need, type Table } from '../../engine/table';
import { refuseIf } from '../../lib/refusal';
import { listed } from '../../lib/wording';
import { OPTION_IDS, type OptionId, optionId } from '../../model/records/options';
import { during, inPort } from '../../state/phases.queries';
import { gmOrKeeperOnly, nameOfSeat } from '../../state/seats.queries';
import { OPTIONS } from './options.queries';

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
