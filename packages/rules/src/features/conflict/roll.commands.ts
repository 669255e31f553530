import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, msg, type Refusal, refuse, refuseIf, secret } from '../../lib';
import { type Conflict, commitmentOf, hash, legalPlacements, placement, samePlacement } from '../../model';
import { atStage, heldByOne, liveConflict, nameOfSeat, noChoicePending } from '../../state';
import { gatherAgain } from './annulment.effects';
import { dealIfComplete, markReady } from './deal.effects';
import { awaitedRoles, isInvolved, mayStartOver, ownHand, readinessOwed } from './hands.queries';
import { lock } from './lock.effects';

/** Gives every word that the actor owes: their side's, the GM's, and as GM an absent side's. Saying it twice does no harm, even once the dice are rolled. */
export const ready = rule(
  'conflict.ready',
  { conflict: id, pools: id, commitment: z.optional(hash) },
  {
    needsStage: true,
    check(ctx, args) {
      const late = ctx.table.conflict.get(args.conflict);
      if (late?.stage === 'placing' && late.pools === args.pools && isInvolved(ctx, late)) return null;
      return atStage(
        ctx,
        args.conflict,
        ['gathering'],
        (conflict) =>
          refuseIf(
            !isInvolved(ctx, conflict),
            msg('roll-waits-only', 'The roll waits only for the two sides and the GM.'),
          ) ??
          refuseIf(
            heldByOne(conflict),
            msg('holds-both-sides', '{player} holds both sides. The GM must give one to another seat.', {
              player: nameOfSeat(ctx.table, conflict.active.seat),
            }),
          ) ??
          noChoicePending(ctx) ??
          refuseIf(
            conflict.pools !== args.pools,
            msg('pools-just-changed', 'The pools have just changed. Look again.'),
          ),
      );
    },
    decide(tx, args) {
      const conflict = need(tx.table, 'conflict', args.conflict);
      const words = readinessOwed(tx, conflict);
      if (conflict.stage === 'gathering' && words.length) markReady(tx, conflict, words, args.commitment ?? null);
    },
  },
);

function whilePlacing(ctx: RuleContext, roll: string, check: (live: Conflict) => Refusal | null): Refusal | null {
  const live = liveConflict(ctx.table);
  return live?.stage === 'placing' && live.roll === roll ? check(live) : refuse(msg('roll-over', 'That roll is over.'));
}

function ownAwaited(ctx: RuleContext, live: Conflict) {
  return awaitedRoles(ctx.table).find((role) => live[role].seat === ctx.actor);
}

/** A browser sends this by itself, once the seeds are sealed and the other side is bound. */
export const contribute = rule(
  'conflict.contribute',
  { roll: id, contribution: secret },
  {
    whilePaused: true,
    needsStage: true,
    check: (ctx, { roll, contribution }) =>
      whilePlacing(ctx, roll, (live) => {
        const role = ownAwaited(ctx, live);
        if (!role) return refuse(msg('roll-awaits-no', 'This roll awaits no contribution from you.'));
        const promised = need(ctx.table, 'seals')[role].commitment;
        return refuseIf(
          commitmentOf(contribution) !== promised,
          msg('not-contribution-promised', 'That is not the contribution that you promised.'),
        );
      }),
    decide(tx, { contribution }) {
      const live = liveConflict(tx.table);
      const role = live && ownAwaited(tx, live);
      if (!role) return;
      const [seals, secrets] = [need(tx.table, 'seals'), need(tx.table, 'urn')];
      tx.put(
        { ...seals, [role]: { ...seals[role], awaited: false } },
        { ...secrets, [role]: { ...secrets[role], contribution } },
      );
      dealIfComplete(tx, live);
    },
  },
);

/** For a browser that has lost its contribution. No die exists yet, and the other side's may be known, so both start afresh. */
export const startOver = rule(
  'conflict.start-over',
  { roll: id },
  {
    needsStage: true,
    check: (ctx, { roll }) =>
      whilePlacing(ctx, roll, (live) =>
        refuseIf(
          !awaitedRoles(ctx.table).some((role) => mayStartOver(ctx, live[role].seat)),
          msg('only-side-whose', 'Only a side whose contribution is missing can start the roll over.'),
        ),
      ),
    decide(tx) {
      const live = liveConflict(tx.table);
      if (!live) return;
      const { table, actor } = tx;
      tx.notice(
        'correction',
        msg('starts-roll-over', '{player} starts the roll over before any die is cast, as a contribution is missing.', {
          player: nameOfSeat(table, actor),
        }),
      );
      gatherAgain(tx, live);
    },
  },
);

/** With `pressOn`, a tie counts as this side's having pressed on. */
export const lockIn = rule(
  'conflict.lock',
  { roll: id, placement, pressOn: z.optional(z.boolean()) },
  {
    needsStage: true,
    check: (ctx, args) =>
      whilePlacing(ctx, args.roll, () => {
        const hand = ownHand(ctx);
        if (awaitedRoles(ctx.table).length) return refuse(msg('dice-not-been', 'The dice have not been cast yet.'));
        if (!hand) return refuse(msg('no-dice-roll', 'You have no dice in this roll.'));
        if (hand.placement) return refuse(msg('already-locked', 'You have already locked in.'));
        if (legalPlacements(hand.role, hand.rolled).some((legal) => samePlacement(legal, args.placement))) return null;
        const kept = legalPlacements('resisting', hand.rolled).some((other) => samePlacement(other, args.placement));
        if (!kept) return refuse(msg('place-highest-dice', 'Place your highest dice, one to a slot.'));
        return refuse(
          hand.rolled.length === 1
            ? msg('active-side-must', 'The active side must fill Action.')
            : msg('active-side-must-fill', 'The active side must fill Action and Result.'),
        );
      }),
    decide(tx, args) {
      const [live, hand] = [liveConflict(tx.table), ownHand(tx)];
      if (live && hand) lock(tx, live, args.pressOn ? { ...hand, pressOn: true } : hand, args.placement);
    },
  },
);
