import type { Rule } from '../../engine/rule';
import { all, need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { checkMove } from '../../game/checks';
import { eachRole, ROLES, type Role } from '../../model/dice/pool';
import type { Conflict } from '../../model/records/conflict';
import { heldByOne, liveConflict, openConflicts } from '../../state/conflicts.queries';
import { isAlone, THE_FATES } from '../../state/seats.queries';
import { addTwist } from '../conflict/aftermath.commands';
import { plead } from '../conflict/combat.commands';
import { giveWords } from '../conflict/deal.effects';
import { takeUp } from '../conflict/declare.commands';
import { finishHold } from '../conflict/holds.commands';
import { lock } from '../conflict/lock.effects';
import { AT_REST, poolOf } from '../conflict/sides.queries';
import { changePools } from '../conflict/stage.effects';
import { drop, startAgain } from '../conflict/ties.commands';
import { TWISTS } from '../conflict/twists';
import { fresh } from '../crew/examples.queries';
import { placeForFates, twistedFate } from './choices';

/** The Fates give the same commands as a player would, under the same checks. */
function attempt<Args extends object>(draft: Draft, rule: Rule<Args>, args: NoInfer<Args>): boolean {
  if (checkMove(draft, rule, args)) return false;
  rule.decide(draft, args);
  return true;
}

function rolesOfFates(conflict: Conflict): Role[] {
  return ROLES.filter((role) => conflict[role].seat === THE_FATES);
}

function gather(draft: Draft, live: Conflict): boolean {
  if (isAlone(draft.table) && heldByOne(live)) {
    const isFigure = (role: Role) => need(draft.table, 'character', live[role].character).type === 'figure';
    const role = isFigure('active') && !isFigure('resisting') ? 'active' : 'resisting';
    changePools(draft, { ...live, [role]: { ...live[role], ...AT_REST, seat: THE_FATES } });
    return true;
  }
  const words = rolesOfFates(live).filter((role) => !live[role].ready);
  if (words.length === 0 || draft.table.debt.size > 0) return false;
  giveWords(draft, live, words, null);
  return true;
}

function place(draft: Draft, live: Conflict): boolean {
  const hand = all(draft.table, 'hand').find(({ holder, placement }) => holder === THE_FATES && !placement);
  if (!hand) return false;
  const pools = eachRole((role) => poolOf(live[role], role));
  lock(draft, live, hand, placeForFates(draft.env, pools, hand.role, hand.rolled));
  return true;
}

/** They take an onlooker's suggestion if there is one. */
function twist(draft: Draft): boolean {
  const { roll, owes, active, resisting } = need(draft.table, 'reveal');
  if (owes !== 'twist' || resisting.seat !== THE_FATES) return false;
  const victim = need(draft.table, 'character', active.character);
  const suggested = all(draft.table, 'suggestion').map(({ words }) => words);
  const words = fresh(suggested.length ? suggested : TWISTS, () => false, draft.env.pick);
  const text = /[\p{L}\p{N}]$/u.test(words) ? `${words}.` : words;
  return attempt(draft, addTwist, { roll, text, fate: victim.type === 'figure' ? null : twistedFate(victim.scores) });
}

/** They finish every hold, plead when they are beaten, press on after a tie that was theirs to win, and let another drop. */
function pursue(draft: Draft, conflict: Conflict): boolean {
  const { id, stage, combat, roll } = conflict;
  return rolesOfFates(conflict).some((role) => {
    const { character, agrees } = conflict[role];
    if (stage === 'waiting') return role === 'active' && attempt(draft, takeUp, { conflict: id });
    if (stage === 'held')
      return role === 'active'
        ? attempt(draft, finishHold, { conflict: id, text: '' })
        : attempt(draft, plead, { conflict: id, pleads: true, text: '' });
    const presses = role === (combat ? 'resisting' : 'active');
    return (
      (presses && attempt(draft, startAgain, { conflict: id, roll: roll ?? '', character, text: '' })) ||
      (!agrees && attempt(draft, drop, { conflict: id, character, agrees: true }))
    );
  });
}

function move(draft: Draft): boolean {
  const live = liveConflict(draft.table);
  if (live?.stage === 'gathering') return gather(draft, live);
  if (live?.stage === 'placing') return place(draft, live);
  if (live) return live.stage === 'revealed' && twist(draft);
  return draft.table.contest.size === 0 && openConflicts(draft.table).some((conflict) => pursue(draft, conflict));
}

/** Makes the Fates' next move, if they have one. It is part of the command that calls for it, so no crash can strand it. */
export function playForFates(draft: Draft): boolean {
  if (draft.table.pause.size > 0) return false;
  if (isAlone(draft.table)) {
    // They have trials of their own to declare, and let a figure's momentum pass.
    for (const momentum of all(draft.table, 'momentum'))
      if (need(draft.table, 'character', momentum.id).type === 'figure') draft.remove(momentum);
  }
  return draft.table.conflict.size > 0 && draft.as(THE_FATES, () => move(draft));
}
