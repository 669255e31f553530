import { id } from '../table/fields';
import { refuse } from '../table/refusal';
import { rule } from '../table/rule';
import { need } from '../table/table';
import { checkCharge } from './adding';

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
