import { all, need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Conflict, eachRole, ROLES, type Role } from '../../model';
import { heldByOne, isAlone, liveConflict, openConflicts, THE_FATES } from '../../state';
import { attempt } from '../checks/attempt.effects';
import { plead } from '../conflict/combat.commands';
import { markReady } from '../conflict/deal.effects';
import { takeUp } from '../conflict/declare.commands';
import { finishHold } from '../conflict/holds.commands';
import { lock } from '../conflict/lock.effects';
import { AT_REST, poolOf } from '../conflict/sides.queries';
import { changeTerms } from '../conflict/stage.effects';
import { drop, startAgain } from '../conflict/ties.commands';
import { placeForFates } from './choices';
import { playContest } from './contests.effects';
import { tellAlone } from './lone.effects';
import { twist } from './twist.effects';

function rolesOfFates(conflict: Conflict): Role[] {
  return ROLES.filter((role) => conflict[role].seat === THE_FATES);
}

function gather(tx: Transaction, live: Conflict): boolean {
  if (isAlone(tx.table) && heldByOne(live)) {
    const isFigure = (role: Role) => need(tx.table, 'character', live[role].character).type === 'figure';
    const role = isFigure('active') && !isFigure('resisting') ? 'active' : 'resisting';
    changeTerms(tx, { ...live, [role]: { ...live[role], ...AT_REST, seat: THE_FATES } }, null);
    return true;
  }
  const words = rolesOfFates(live).filter((role) => !live[role].ready);
  if (words.length === 0 || tx.table.debt.size > 0) return false;
  markReady(tx, live, words, null);
  return true;
}

/** Places a holder's hand, if it has yet to be, as the Fates would their own. */
export function placeHand(tx: Transaction, live: Conflict, holder: string): boolean {
  const hand = all(tx.table, 'hand').find((hand) => hand.holder === holder && !hand.placement);
  if (!hand) return false;
  const pools = eachRole((role) => poolOf(live[role], role));
  lock(tx, live, hand, placeForFates(tx.env, pools, hand.role, hand.rolled));
  return true;
}

/** They finish every hold, plead when they are beaten, press on after a tie that was theirs to win, and let another drop. */
function pursue(tx: Transaction, conflict: Conflict): boolean {
  const { id, stage, combat, roll } = conflict;
  return rolesOfFates(conflict).some((role) => {
    const { character, agrees } = conflict[role];
    if (stage === 'waiting') return role === 'active' && attempt(tx, takeUp, { conflict: id });
    if (stage === 'held')
      return role === 'active'
        ? attempt(tx, finishHold, { conflict: id, text: '' })
        : attempt(tx, plead, { conflict: id, pleads: true, text: '' });
    const presses = role === (combat ? 'resisting' : 'active');
    return (
      (presses && attempt(tx, startAgain, { conflict: id, roll: roll ?? '', character, text: '' })) ||
      (!agrees && attempt(tx, drop, { conflict: id, character, agrees: true }))
    );
  });
}

function move(tx: Transaction): boolean {
  const live = liveConflict(tx.table);
  if (live?.stage === 'gathering') return gather(tx, live);
  if (live?.stage === 'placing') return placeHand(tx, live, THE_FATES);
  if (live) return live.stage === 'revealed' && twist(tx);
  return tx.table.contest.size === 0 && openConflicts(tx.table).some((conflict) => pursue(tx, conflict));
}

/** Makes the Fates' next move, if they have one. It is part of the command that calls for it, so no crash can strand it. */
export function playForFates(tx: Transaction): boolean {
  if (tx.table.pause.size > 0) return false;
  return tx.as(
    THE_FATES,
    () => (isAlone(tx.table) && tellAlone(tx)) || playContest(tx) || (tx.table.conflict.size > 0 && move(tx)),
  );
}
