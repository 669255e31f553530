import { need, rule } from '../../engine';
import { id, msg, refuse } from '../../lib';
import { motif } from '../../model';
import { checkCharge } from './upload.effects';

export const removePicture = rule(
  'picture.remove',
  { picture: id },
  {
    whilePaused: true,
    whenFull: true,
    check(ctx, args) {
      const picture = ctx.table.picture.get(args.picture);
      if (!picture) return refuse(msg('picture-already-gone', 'That picture has already gone.'));
      return need(ctx.table, 'offices').keeper === ctx.actor ? null : checkCharge(ctx, picture.of);
    },
    decide: (tx, { picture }) => tx.remove({ kind: 'picture', id: picture }),
  },
);

/** `subject` is a character or an island. */
export const chooseEmblem = rule(
  'emblem.choose',
  { subject: id, motif },
  {
    check: (ctx, { subject }) =>
      ctx.table.island.has(subject) ? null : checkCharge(ctx, { type: 'portrait', character: subject }),
    decide: (tx, { subject, motif }) => tx.put({ kind: 'emblem', id: subject, motif }),
  },
);
