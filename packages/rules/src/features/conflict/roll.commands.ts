import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id, secret } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { commitmentOf } from '../../model/dice/hashes';
import { legalPlacements, placement, samePlacement } from '../../model/dice/placement';
import type { Conflict } from '../../model/records/conflict';
import { hash } from '../../model/records/proof';
import { nothingOwed } from '../../state/choices.effects';
import { atStage, heldByOne, liveConflict } from '../../state/conflicts.queries';
import { isGm, nameOfSeat } from '../../state/seats.queries';
import { gatherAgain } from './annulment.effects';
import { dealIfComplete, giveWords } from './deal.effects';
import { awaitedRoles, mayStartOver, ownHand, wordsOwed } from './hands.queries';
import { lock } from './lock.effects';

/** Gives every word that the actor owes: their side's, the GM's, and as GM an absent side's. */
export const ready = rule(
  'conflict.ready',
  { conflict: id, pools: id, commitment: z.optional(hash) },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['gathering'], (conflict) => {
        const { active, resisting } = conflict;
        const involved = isGm(scene) || active.seat === scene.actor || resisting.seat === scene.actor;
        return (
          refuseIf(!involved, 'The roll waits only for the two sides and the GM.') ??
          refuseIf(
            heldByOne(conflict),
            `${nameOfSeat(scene.table, active.seat)} holds both sides. The GM must give one to another seat.`,
          ) ??
          nothingOwed(scene) ??
          refuseIf(conflict.pools !== args.pools, 'The pools have just changed. Look again.') ??
          refuseIf(wordsOwed(scene, conflict).length === 0, 'You are already ready.')
        );
      }),
    decide(draft, args) {
      const conflict = need(draft.table, 'conflict', args.conflict);
      giveWords(draft, conflict, wordsOwed(draft, conflict), args.commitment ?? null);
    },
  },
);

function whilePlacing(scene: Scene, roll: string, check: (live: Conflict) => Refusal | null): Refusal | null {
  const live = liveConflict(scene.table);
  return live?.stage === 'placing' && live.roll === roll ? check(live) : refuse('That roll is over.');
}

function ownAwaited(scene: Scene, live: Conflict) {
  return awaitedRoles(scene.table).find((role) => live[role].seat === scene.actor);
}

/** A browser sends this by itself, once the seeds are sealed and the other side is bound. */
export const contribute = rule(
  'conflict.contribute',
  { roll: id, contribution: secret },
  {
    check: (scene, { roll, contribution }) =>
      whilePlacing(scene, roll, (live) => {
        const role = ownAwaited(scene, live);
        if (!role) return refuse('This roll awaits no contribution from you.');
        const promised = need(scene.table, 'seals')[role].commitment;
        return refuseIf(commitmentOf(contribution) !== promised, 'That is not the contribution that you promised.');
      }),
    decide(draft, { contribution }) {
      const live = liveConflict(draft.table);
      const role = live && ownAwaited(draft, live);
      if (!role) return;
      const [seals, urn] = [need(draft.table, 'seals'), need(draft.table, 'urn')];
      draft.put(
        { ...seals, [role]: { ...seals[role], awaited: false } },
        { ...urn, [role]: { ...urn[role], contribution } },
      );
      dealIfComplete(draft, live);
    },
  },
);

/** For a browser that has lost its contribution. No die exists yet, and the other side's may be known, so both start afresh. */
export const startOver = rule(
  'conflict.start-over',
  { roll: id },
  {
    check: (scene, { roll }) =>
      whilePlacing(scene, roll, (live) =>
        refuseIf(
          !awaitedRoles(scene.table).some((role) => mayStartOver(scene, live[role].seat)),
          'Only a side whose contribution is missing can start the roll over.',
        ),
      ),
    decide(draft) {
      const live = liveConflict(draft.table);
      if (!live) return;
      const { table, actor } = draft;
      draft.notice(
        'correction',
        `${nameOfSeat(table, actor)} starts the roll over before any die is cast, as a contribution is missing.`,
      );
      gatherAgain(draft, live);
    },
  },
);

export const lockIn = rule(
  'conflict.lock',
  { roll: id, placement },
  {
    check: (scene, args) =>
      whilePlacing(scene, args.roll, () => {
        const hand = ownHand(scene);
        if (awaitedRoles(scene.table).length) return refuse('The dice have not been cast yet.');
        if (!hand) return refuse('You have no dice in this roll.');
        if (hand.placement) return refuse('You have already locked in.');
        if (legalPlacements(hand.role, hand.rolled).some((legal) => samePlacement(legal, args.placement))) return null;
        const kept = legalPlacements('resisting', hand.rolled).some((other) => samePlacement(other, args.placement));
        if (!kept) return refuse('Place your highest dice, one to a slot.');
        return refuse(`The active side must fill ${hand.rolled.length === 1 ? 'Action' : 'Action and Result'}.`);
      }),
    decide(draft, args) {
      const [live, hand] = [liveConflict(draft.table), ownHand(draft)];
      if (live && hand) lock(draft, live, hand, args.placement);
    },
  },
);
