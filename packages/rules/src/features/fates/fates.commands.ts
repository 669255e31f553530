import * as z from 'zod/mini';
import { all, need, rule, type Table } from '../../engine';
import { id, msg, refuseIf } from '../../lib';
import { role } from '../../model';
import { atStage, contestOf, gmOnly, isAbsent, THE_FATES } from '../../state';
import { awaitedRoles } from '../conflict/hands.queries';
import { AT_REST } from '../conflict/sides.queries';
import { changeTerms } from '../conflict/stage.effects';

/** Once the dice are rolled, only an absent player's side can go to them. */
export const leaveToFates = rule(
  'conflict.leave-to-fates',
  { conflict: id, role },
  {
    needsStage: true,
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-leave', 'Only the GM can leave a side to the Fates.')) ??
      atStage(ctx, args.conflict, ['gathering', 'placing'], (conflict) => {
        const { seat, locked } = conflict[args.role];
        return (
          refuseIf(seat === THE_FATES, msg('fates-already-side', 'The Fates already have that side.')) ??
          refuseIf(
            conflict.stage === 'placing' && (locked || !isAbsent(ctx, seat)),
            msg('those-dice-player', 'Those dice are their player’s to place.'),
          ) ??
          refuseIf(
            awaitedRoles(ctx.table).length,
            msg('dice-not-been-cast', 'The dice have not been cast. Start the roll over first.'),
          )
        );
      }),
    decide(tx, { conflict: id, role }) {
      const conflict = need(tx.table, 'conflict', id);
      tx.notice(
        'cast',
        msg('fates-take-side', 'The Fates take {name}’s side.', {
          name: need(tx.table, 'character', conflict[role].character).name,
        }),
      );
      const hand = all(tx.table, 'hand').find((hand) => hand.role === role);
      if (!hand) return changeTerms(tx, { ...conflict, [role]: { ...conflict[role], ...AT_REST, seat: THE_FATES } });
      // Under a new id, so that its first holder is told that it has gone.
      tx.remove(hand);
      tx.put(
        { ...hand, id: tx.env.newId(), holder: THE_FATES },
        { ...conflict, [role]: { ...conflict[role], seat: THE_FATES } },
      );
    },
  },
);

/** The characters in the war of words or the feat that is on the stage. */
export function entrantsOf({ war, feat }: Table): string[] {
  const fighters = war.get('war')?.fighters.map(({ id }) => id);
  return fighters ?? feat.get('feat')?.entrants.map(({ character }) => character) ?? [];
}

/** Gives the Fates a character's moves in a war of words or a feat. The GM or their own player can take them back. */
export const leaveContestToFates = rule(
  'contest.leave-to-fates',
  { contest: id, character: id, leaves: z.boolean() },
  {
    check(ctx, { contest, character, leaves }) {
      const { table, actor } = ctx;
      const { fates = [], contest: current } = contestOf(table) ?? {};
      const others = entrantsOf(table).filter((id) => id !== character);
      return (
        refuseIf(current !== contest, msg('over', 'That is over.')) ??
        refuseIf(
          !entrantsOf(table).includes(character),
          msg('character-no-part', 'That character has no part in this.'),
        ) ??
        (!leaves && table.character.get(character)?.seat === actor
          ? null
          : gmOnly(ctx, msg('only-gm-leave-character', 'Only the GM can leave a character to the Fates.'))) ??
        refuseIf(
          fates.includes(character) === leaves,
          leaves
            ? msg('fates-already-them', 'The Fates already have them.')
            : msg('fates-not-them', 'The Fates do not have them.'),
        ) ??
        refuseIf(
          leaves && table.war.size > 0 && others.every((id) => fates.includes(id)),
          msg('fates-not-hold', 'The Fates do not hold a war of words with themselves.'),
        )
      );
    },
    decide(tx, { character, leaves }) {
      const others = (need(tx.table, 'contest').fates ?? []).filter((id) => id !== character);
      tx.patch('contest', 'contest', { fates: leaves ? [...others, character] : others });
      tx.notice(
        'cast',
        leaves
          ? msg('fates-take-part', 'The Fates take {name}’s part.', {
              name: need(tx.table, 'character', character).name,
            })
          : msg('fates-hand-back', 'The Fates hand back {name}’s part.', {
              name: need(tx.table, 'character', character).name,
            }),
      );
    },
  },
);
