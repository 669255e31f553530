import type { News } from '../../engine/audience';
import type { Env, Scene } from '../../engine/context';
import { all, nextOrder } from '../../engine/table';
import { drafting } from '../../engine/transaction';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import type { Picture, Subject } from '../../model/records/pictures';
import { checkPause } from '../../state/pause.queries';
import { islandOf } from '../../state/phases.queries';
import { gmOnly, isGm, nameOfSeat } from '../../state/seats.queries';
import { portraitOf } from './gallery.effects';

// Adding is no command, because a command's arguments could claim a picture whose bytes never came.

export type NewPicture = Pick<Picture, 'id' | 'of' | 'width' | 'height'>;

/** Whether the actor is one of those who choose the pictures of this subject. */
export function checkCharge(scene: Scene, of: Subject): Refusal | null {
  if (of.type === 'handout') return gmOnly(scene, 'choose an island’s pictures');
  const character = scene.table.character.get(of.character);
  if (!character) return refuse('There is no such character.');
  const theirs =
    character.type === 'odysseus' ||
    character.seat === scene.actor ||
    (character.type === 'mariner' && character.maker === scene.actor);
  return refuseIf(
    !theirs && !isGm(scene),
    `Only the GM, or whoever plays or made ${character.name}, can choose that portrait.`,
  );
}

export function checkAdding(scene: Scene, of: Subject): Refusal | null {
  return (
    refuseIf(!scene.table.seat.has(scene.actor), 'Only a player at this table can add a picture.') ??
    checkPause(scene.table, 'picture.add') ??
    checkCharge(scene, of) ??
    refuseIf(of.type === 'handout' && of.island !== islandOf(scene.table)?.id, 'The ship is not at that island.')
  );
}

export function decideAdding(scene: Scene, picture: NewPicture, env: Env): News {
  const { table, actor } = scene;
  const { id, of } = picture;
  return drafting(scene, env, (draft) => {
    const replaced = of.type === 'portrait' && portraitOf(table, of.character);
    if (replaced) draft.remove({ kind: 'picture', id: replaced });
    draft.put({ kind: 'picture', ...picture, order: nextOrder(all(table, 'picture')), by: actor });
    if (of.type === 'handout')
      draft.log({ kind: 'handout', picture: id, by: nameOfSeat(table, actor), caption: of.caption });
  });
}
