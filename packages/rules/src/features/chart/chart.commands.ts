import { rule } from '../../engine/rule';
import { id } from '../../lib/fields';
import { refuseIf } from '../../lib/refusal';
import { spot } from '../../model/records/spot';
import { gmOnly } from '../../state/seats.queries';

export const placeIsland = rule(
  'chart.place',
  { island: id, spot },
  {
    check: (ctx, { island }) =>
      gmOnly(ctx, 'move an island') ?? refuseIf(!ctx.table.island.has(island), 'There is no such island.'),
    decide(tx, { island, spot }) {
      tx.patch('island', island, { spot });
      tx.log({ kind: 'charting', island, spot });
    },
  },
);
