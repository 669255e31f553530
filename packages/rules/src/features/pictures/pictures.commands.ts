import { need, rule } from '../../engine';
import { id, refuse } from '../../lib';
import { checkCharge } from './upload.effects';

export const removePicture = rule(
  'picture.remove',
  { picture: id },
  {
    whilePaused: true,
    whenFull: true,
    check(ctx, args) {
      const picture = ctx.table.picture.get(args.picture);
      if (!picture) return refuse('That picture has already gone.');
      return need(ctx.table, 'offices').keeper === ctx.actor ? null : checkCharge(ctx, picture.of);
    },
    decide: (tx, { picture }) => tx.remove({ kind: 'picture', id: picture }),
  },
);
