import { rule } from '../../engine';
import { id, msg, refuseIf } from '../../lib';
import { spot } from '../../model';
import { gmOnly } from '../../state';

export const placeIsland = rule(
  'chart.place',
  { island: id, spot },
  {
    check: (ctx, { island }) =>
      gmOnly(ctx, msg('only-gm-move', 'Only the GM can move an island.')) ??
      refuseIf(!ctx.table.island.has(island), msg('no-such-island', 'There is no such island.')),
    decide(tx, { island, spot }) {
      tx.patch('island', island, { spot });
      tx.log({ kind: 'charting', island, spot });
    },
  },
);
