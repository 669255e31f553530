import { all, type Env, type News, nextOrder, type RuleContext } from '../../engine';
import { transact } from '../../engine/transaction';
import { msg, type Refusal, refuse, refuseIf } from '../../lib';
import type { Picture, Subject } from '../../model';
import { checkPause, gmOnly, isGm, islandOf, signatureOf } from '../../state';
import { portraitOf } from './gallery.effects';

// Adding is no command, because a command's arguments could claim a picture whose bytes never came.

export type NewPicture = Pick<Picture, 'id' | 'of' | 'width' | 'height'>;

/** Whether the actor is one of those who choose the pictures of this subject. */
export function checkCharge(ctx: RuleContext, of: Subject): Refusal | null {
  if (of.type === 'handout') return gmOnly(ctx, msg('only-gm-show', 'Only the GM can show a picture.'));
  const character = ctx.table.character.get(of.character);
  if (!character) return refuse(msg('no-such-character', 'There is no such character.'));
  const theirs =
    character.type === 'odysseus' ||
    character.seat === ctx.actor ||
    (character.type === 'mariner' && character.maker === ctx.actor);
  return refuseIf(
    !theirs && !isGm(ctx),
    msg('only-gm-whoever-plays', 'Only the GM, or whoever plays or made {name}, can choose that portrait.', {
      name: character.name,
    }),
  );
}

export function checkAdding(ctx: RuleContext, of: Subject): Refusal | null {
  return (
    refuseIf(
      !ctx.table.seat.has(ctx.actor),
      msg('only-player-table-add', 'Only a player at this table can add a picture.'),
    ) ??
    checkPause(ctx.table, {}) ??
    checkCharge(ctx, of) ??
    refuseIf(
      of.type === 'handout' && of.island !== islandOf(ctx.table)?.id,
      msg('ship-not-island', 'The ship is not at that island.'),
    )
  );
}

export function decideAdding(ctx: RuleContext, picture: NewPicture, env: Env): News {
  const { table, actor } = ctx;
  const { id, of } = picture;
  return transact(ctx, env, (tx) => {
    const replaced = of.type === 'portrait' && portraitOf(table, of.character);
    if (replaced) tx.remove({ kind: 'picture', id: replaced });
    tx.put({ kind: 'picture', ...picture, order: nextOrder(all(table, 'picture')), by: actor });
    if (of.type === 'handout')
      tx.log({ kind: 'handout', picture: id, by: signatureOf(table, actor), caption: of.caption });
  });
}
