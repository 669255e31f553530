import { gmOnly } from '../seats/seats';
import { id } from '../table/fields';
import { refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { spot } from './spot';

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
