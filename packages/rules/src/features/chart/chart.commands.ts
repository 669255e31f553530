import { rule } from '../../engine/rule';
import { id } from '../../lib/fields';
import { refuseIf } from '../../lib/refusal';
import { spot } from '../../model/records/spot';
import { gmOnly } from '../../state/seats.queries';

export const placeIsland = rule(
  'chart.place',
  { island: id, spot },
  {
    check: (scene, { island }) =>
      gmOnly(scene, 'move an island') ?? refuseIf(!scene.table.island.has(island), 'There is no such island.'),
    decide(draft, { island, spot }) {
      draft.patch('island', island, { spot });
      draft.log({ kind: 'charting', island, spot });
    },
  },
);
