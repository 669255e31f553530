import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id } from '../../lib/fields';
import { refuse } from '../../lib/refusal';
import { checkCharge } from './upload.effects';

export const removePicture = rule(
  'picture.remove',
  { picture: id },
  {
    check(scene, args) {
      const picture = scene.table.picture.get(args.picture);
      if (!picture) return refuse('That picture has already gone.');
      return need(scene.table, 'offices').keeper === scene.actor ? null : checkCharge(scene, picture.of);
    },
    decide: (draft, { picture }) => draft.remove({ kind: 'picture', id: picture }),
  },
);
