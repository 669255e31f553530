import * as z from 'zod/mini';
import type { Option } from '../../engine/option';
import { rule } from '../../engine/rule';
import { all, need, type Table } from '../../engine/table';
import { id } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { ROLES } from '../../model/dice/pool';
import type { Conflict } from '../../model/records/conflict';
import { type Character, type Epithet, type EpithetText, looseEpithet } from '../../model/records/crew';
import { inPlay, styled } from '../../state/characters.queries';
import { answering, debtsOf, owe } from '../../state/choices.effects';
import { atStage } from '../../state/conflicts.queries';
import { epithetOn, spelledOut } from '../../state/epithets.queries';
import { isOver } from '../../state/phases.queries';
import { isGm } from '../../state/seats.queries';
import { changePools } from '../conflict/stage.effects';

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
    check: (scene, args) =>
      atStage(scene, args.conflict, ['gathering'], (conflict) => {
        const known = stakeable(scene.table, conflict).some(({ epithet }) => epithet.id === args.epithet);
        return (
          refuseIf(
            !isGm(scene) && conflict.active.seat !== scene.actor,
            'Only the active side or the GM can change the stakes.',
          ) ??
          refuseIf(args.epithet !== null && !known, 'That is not an epithet of either side.') ??
          refuseIf(
            args.epithet === (scene.table.wager.get(conflict.id)?.epithet ?? null),
            'Those are already the stakes.',
          )
        );
      }),
    decide(draft, args) {
      const conflict = need(draft.table, 'conflict', args.conflict);
      const stake = stakeable(draft.table, conflict).find(({ epithet }) => epithet.id === args.epithet);
      if (stake) draft.put({ kind: 'wager', id: conflict.id, owner: stake.owner.id, epithet: stake.epithet.id });
      else draft.remove({ kind: 'wager', id: conflict.id });
      changePools(draft, conflict);
    },
  },
);

function changesOneTrait(old: EpithetText, next: EpithetText | null): Refusal | null {
  if (next?.words !== old.words || next.place !== old.place)
    return refuse('A partial success rewrites one trait, and not the epithet.');
  const beyond = (a: EpithetText, b: EpithetText) =>
    a.traits.filter(
      (trait) => !b.traits.some(({ text, advantage }) => text === trait.text && advantage === trait.advantage),
    ).length;
  // A figure's epithet may have had no trait to rewrite, and then it gains one.
  const sameCount = next.traits.length === old.traits.length || (old.traits.length === 0 && next.traits.length === 1);
  return refuseIf(
    !sameCount || beyond(next, old) > 1 || beyond(old, next) > 1,
    'A partial success rewrites only one trait.',
  );
}

/** Null erases it. Sending it back as it stands lets it be. */
export const rewriteEpithet = rule(
  'option.rewrite-epithet',
  { debt: id, epithet: z.nullable(looseEpithet) },
  {
    check: (scene, { debt, epithet }) =>
      answering(scene, debt, 'epithet', ({ owing }) => {
        const old = epithetOn(scene.table, owing.owner, owing.epithet);
        const bare = epithet?.traits.length === 0 && need(scene.table, 'character', owing.owner).type !== 'figure';
        return (
          refuseIf(bare, 'An epithet needs at least one trait.') ??
          (old && !owing.whole ? changesOneTrait(old, epithet) : null)
        );
      }),
    epithets: (_, { epithet }) => (epithet ? [epithet] : []),
    decide(draft, { debt, epithet: next }) {
      const owing = debtsOf(draft.table, 'epithet').find(({ id }) => id === debt)?.owing;
      const old = owing && epithetOn(draft.table, owing.owner, owing.epithet);
      draft.remove({ kind: 'debt', id: debt });
      if (!owing || !old) return;
      const owner = need(draft.table, 'character', owing.owner);
      const replacement = next ? [{ id: old.id, by: old.by, ...next }] : [];
      draft.put({
        ...owner,
        epithets: owner.epithets.flatMap((epithet) => (epithet === old ? replacement : [epithet])),
      });

      const [was, now] = [spelledOut(owner.name, old), next && spelledOut(owner.name, next)];
      if (!now) draft.notice('crew', `The name is erased: nobody will say “${styled(owner.name, old)}” again.`);
      else
        draft.notice('crew', was === now ? `The name stands: ${was}.` : `The name is changed: ${was} becomes ${now}.`);
    },
  },
);

export const epithetsAtStake: Option = {
  name: 'Epithets at stake',
  line: 'Put a name itself at risk. Win outright to reword it or wipe it out, or in part to change one of its traits.',
  rules: [stakeEpithet, rewriteEpithet],
  follow(draft) {
    for (const { id, owner, epithet } of all(draft.table, 'wager')) {
      const win = draft.wins.find(({ conflict }) => conflict === id);
      if (win && !isOver(draft.table))
        owe(draft, win.winner, { type: 'epithet', owner, epithet, whole: win.outcome === 'full' });
      if (!draft.table.conflict.has(id) || !epithetOn(draft.table, owner, epithet)) draft.remove({ kind: 'wager', id });
    }
    for (const debt of debtsOf(draft.table, 'epithet')) {
      const { owner, epithet } = debt.owing;
      if (!epithetOn(draft.table, owner, epithet) || inPlay(draft.table.character.get(debt.character)))
        draft.remove(debt);
    }
  },
};
