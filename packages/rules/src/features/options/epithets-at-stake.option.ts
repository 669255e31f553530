import * as z from 'zod/mini';
import { all, need, type Option, rule, type Table } from '../../engine';
import { id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { type Character, type Conflict, type Epithet, type EpithetText, looseEpithet, ROLES } from '../../model';
import {
  atStage,
  checkAnswer,
  epithetOn,
  inPlay,
  isGm,
  isOver,
  pendingChoicesOf,
  requireChoice,
  spelledOut,
  styled,
} from '../../state';
import { changeTerms } from '../conflict/stage.effects';

/** Either side's epithets can be fought over. */
export function stakeable(table: Table, conflict: Conflict): { owner: Character; epithet: Epithet }[] {
  return ROLES.toReversed().flatMap((role) => {
    const owner = need(table, 'character', conflict[role].character);
    return owner.epithets.map((epithet) => ({ owner, epithet }));
  });
}

export const stakeEpithet = rule(
  'option.stake-epithet',
  { conflict: id, epithet: z.nullable(id) },
  {
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['gathering'], (conflict) => {
        const known = stakeable(ctx.table, conflict).some(({ epithet }) => epithet.id === args.epithet);
        return (
          refuseIf(
            !isGm(ctx) && conflict.active.seat !== ctx.actor,
            msg('only-active-side', 'Only the active side or the GM can change the stakes.'),
          ) ??
          refuseIf(
            args.epithet !== null && !known,
            msg('not-epithet-either', 'That is not an epithet of either side.'),
          ) ??
          refuseIf(
            args.epithet === (ctx.table.wager.get(conflict.id)?.epithet ?? null),
            msg('those-already-stakes', 'Those are already the stakes.'),
          )
        );
      }),
    decide(tx, args) {
      const conflict = need(tx.table, 'conflict', args.conflict);
      const stake = stakeable(tx.table, conflict).find(({ epithet }) => epithet.id === args.epithet);
      if (stake) tx.put({ kind: 'wager', id: conflict.id, owner: stake.owner.id, epithet: stake.epithet.id });
      else tx.remove({ kind: 'wager', id: conflict.id });
      changeTerms(tx, conflict);
    },
  },
);

function changesOneTrait(old: EpithetText, next: EpithetText | null): Refusal | null {
  if (next?.words !== old.words || next.place !== old.place)
    return refuse(msg('partial-success-rewrites', 'A partial success rewrites one trait, and not the epithet.'));
  const beyond = (a: EpithetText, b: EpithetText) =>
    a.traits.filter(
      (trait) => !b.traits.some(({ text, advantage }) => text === trait.text && advantage === trait.advantage),
    ).length;
  // A figure's epithet may have had no trait to rewrite, and then it gains one.
  const sameCount = next.traits.length === old.traits.length || (old.traits.length === 0 && next.traits.length === 1);
  return refuseIf(
    !sameCount || beyond(next, old) > 1 || beyond(old, next) > 1,
    msg('partial-success-rewrites-only', 'A partial success rewrites only one trait.'),
  );
}

/** Null erases it. Sending it back as it stands lets it be. */
export const rewriteEpithet = rule(
  'option.rewrite-epithet',
  { debt: id, epithet: z.nullable(looseEpithet) },
  {
    check: (ctx, { debt: choice, epithet }) =>
      checkAnswer(ctx, choice, 'epithet', ({ owing }) => {
        const old = epithetOn(ctx.table, owing.owner, owing.epithet);
        const bare = epithet?.traits.length === 0 && need(ctx.table, 'character', owing.owner).type !== 'figure';
        return (
          refuseIf(bare, msg('epithet-needs-least', 'An epithet needs at least one trait.')) ??
          (old && !owing.whole ? changesOneTrait(old, epithet) : null)
        );
      }),
    epithets: (_, { epithet }) => (epithet ? [epithet] : []),
    decide(tx, { debt: choice, epithet: next }) {
      const owing = pendingChoicesOf(tx.table, 'epithet').find(({ id }) => id === choice)?.owing;
      const old = owing && epithetOn(tx.table, owing.owner, owing.epithet);
      tx.remove({ kind: 'debt', id: choice });
      if (!owing || !old) return;
      const owner = need(tx.table, 'character', owing.owner);
      const replacement = next ? [{ id: old.id, by: old.by, ...next }] : [];
      tx.put({
        ...owner,
        epithets: owner.epithets.flatMap((epithet) => (epithet === old ? replacement : [epithet])),
      });

      const [was, now] = [spelledOut(owner.name, old), next && spelledOut(owner.name, next)];
      if (!now)
        tx.notice(
          'crew',
          msg('name-erased-nobody', 'The name is erased: nobody will say “{name}” again.', {
            name: styled(owner.name, old),
          }),
        );
      else
        tx.notice(
          'crew',
          was === now
            ? msg('name-stands', 'The name stands: {was}.', { was })
            : msg('name-changed-becomes', 'The name is changed: {was} becomes {now}.', { was, now }),
        );
    },
  },
);

export const epithetsAtStake: Option = {
  name: msg('epithets-stake', 'Epithets at stake'),
  line: msg(
    'put-name-itself',
    'Put a name itself at risk. Win outright to reword it or wipe it out, or in part to change one of its traits.',
  ),
  rules: [stakeEpithet, rewriteEpithet],
  follow(tx) {
    for (const { id, owner, epithet } of all(tx.table, 'wager')) {
      const win = tx.wins.find(({ conflict }) => conflict === id);
      if (win && !isOver(tx.table))
        requireChoice(tx, win.winner, { type: 'epithet', owner, epithet, whole: win.outcome === 'full' });
      if (!tx.table.conflict.has(id) || !epithetOn(tx.table, owner, epithet)) tx.remove({ kind: 'wager', id });
    }
    for (const choice of pendingChoicesOf(tx.table, 'epithet')) {
      const { owner, epithet } = choice.owing;
      if (!epithetOn(tx.table, owner, epithet) || inPlay(tx.table.character.get(choice.character))) tx.remove(choice);
    }
  },
};
