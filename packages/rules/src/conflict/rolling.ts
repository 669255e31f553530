import { deathblowOn } from '../combat/blows';
import { resolveCombat } from '../combat/outcome';
import { nothingOwed } from '../fate/debts';
import { changeScores } from '../fate/path';
import { eachFate, spentFates } from '../fate/scores';
import { isGm, nameOfSeat } from '../seats/seats';
import type { Draft } from '../table/draft';
import { id } from '../table/fields';
import { refuse, refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { all, need } from '../table/table';
import { ownHand, wordsOwed } from './hands';
import { takeLimelight } from './limelight';
import { atStage, liveConflict } from './list';
import { legalPlacements, placement, samePlacement } from './placement';
import { ROLES, type Role } from './pool';
import type { Conflict, Modifier } from './records';
import { AT_REST, paymentsOf, pointsSpent, poolOf } from './sides';
import { resolveConflict } from './verdict';

function roll(draft: Draft, conflict: Conflict): void {
  const { active, resisting } = conflict;
  for (const { character, points, cause } of paymentsOf(resisting)) {
    const payer = need(draft.table, 'character', character);
    if (payer.type !== 'figure')
      changeScores(
        draft,
        payer,
        eachFate((fate) => payer.scores[fate] - points[fate]),
        cause,
      );
  }
  const rolled = draft.env.roll({ active: poolOf(active, 'active'), resisting: poolOf(resisting, 'resisting') });
  for (const role of ROLES) {
    const { holder } = need(draft.table, 'seat', conflict[role].seat);
    draft.put({ kind: 'hand', id: draft.env.newId(), holder, role, rolled: rolled[role], placement: null });
  }
  draft.clear('reveal', 'elegy');
  draft.put({ ...conflict, stage: 'placing', roll: draft.env.newId() });
}

/** Gives every word that the actor owes: their side's, the GM's, and as GM an absent side's. */
export const ready = rule(
  'conflict.ready',
  { conflict: id, pools: id },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['gathering'], (conflict) => {
        const { active, resisting } = conflict;
        const involved = isGm(scene) || active.seat === scene.actor || resisting.seat === scene.actor;
        return (
          refuseIf(!involved, 'The roll waits only for the two sides and the GM.') ??
          refuseIf(
            active.seat === resisting.seat,
            `${nameOfSeat(scene.table, active.seat)} holds both sides. The GM must give one to another seat.`,
          ) ??
          nothingOwed(scene) ??
          refuseIf(conflict.pools !== args.pools, 'The pools have just changed. Look again.') ??
          refuseIf(wordsOwed(scene, conflict).length === 0, 'You are already ready.')
        );
      }),
    decide(draft, args) {
      const conflict = need(draft.table, 'conflict', args.conflict);
      const words = wordsOwed(draft, conflict);
      const allow = (m: Modifier): Modifier =>
        isGm(draft) && m.ruling === 'proposed' ? { ...m, ruling: 'allowed' } : m;
      const side = (role: Role) => ({
        ...conflict[role],
        ready: conflict[role].ready || words.includes(role),
        modifiers: conflict[role].modifiers.map(allow),
      });
      const gmReady = conflict.gmReady || words.includes('gm');
      const next = { ...conflict, active: side('active'), resisting: side('resisting'), gmReady };
      if (gmReady && next.active.ready && next.resisting.ready) roll(draft, next);
      else draft.put(next);
    },
  },
);

function reveal(draft: Draft, conflict: Conflict, roll: string): void {
  const shown = (role: Role) => {
    const hand = all(draft.table, 'hand').find((candidate) => candidate.role === role);
    if (!hand?.placement) throw new Error(`The ${role} side has locked in without a placement.`);
    const { character, seat } = conflict[role];
    const { name } = need(draft.table, 'character', character);
    return { character, name, seat, rolled: hand.rolled, placement: hand.placement };
  };
  const [active, resisting] = [shown('active'), shown('resisting')];
  const verdict = resolveConflict(active.placement, resisting.placement);
  const combat = conflict.combat ? resolveCombat(active.placement, resisting.placement) : null;
  const revealed = { roll, conflict: conflict.id, goal: conflict.goal, active, resisting, verdict, combat };
  draft.clear('hand');
  draft.put({ kind: 'reveal', id: 'reveal', ...revealed, owes: 'narration' });
  draft.log({ kind: 'roll', ...revealed });
  takeLimelight(draft, [resisting.seat, active.seat]);

  const paid = (role: Role) => {
    const side = conflict[role];
    const character = need(draft.table, 'character', side.character);
    const emptied = character.type === 'figure' ? [] : spentFates(character.scores);
    const spentLast = side.spentLast || emptied.some((fate) => side.spending[fate] > 0);
    return { ...side, ...AT_REST, bought: pointsSpent(side), spentLast };
  };
  draft.put({
    ...conflict,
    stage: 'revealed',
    active: paid('active'),
    resisting: paid('resisting'),
    deathblow: combat && verdict.outcome === 'full' ? deathblowOn(draft.table, conflict) : null,
    tied: verdict.outcome === 'unresolved',
    voidAsked: false,
  });
}

export const lockIn = rule(
  'conflict.lock',
  { roll: id, placement },
  {
    check(scene, args) {
      const live = liveConflict(scene.table);
      if (live?.stage !== 'placing' || live.roll !== args.roll) return refuse('That roll is over.');
      const hand = ownHand(scene);
      if (!hand) return refuse('You have no dice in this roll.');
      if (hand.placement) return refuse('You have already locked in.');
      if (legalPlacements(hand.role, hand.rolled).some((legal) => samePlacement(legal, args.placement))) return null;
      const kept = legalPlacements('resisting', hand.rolled).some((other) => samePlacement(other, args.placement));
      if (!kept) return refuse('Place your highest dice, one to a slot.');
      return refuse(`The active side must fill ${hand.rolled.length === 1 ? 'Action' : 'Action and Result'}.`);
    },
    decide(draft, args) {
      const live = liveConflict(draft.table);
      const hand = ownHand(draft);
      if (!live || !hand) return;
      draft.put({ ...hand, placement: args.placement });
      const next = { ...live, [hand.role]: { ...live[hand.role], locked: true } };
      if (next.active.locked && next.resisting.locked) reveal(draft, next, args.roll);
      else draft.put(next);
    },
  },
);
