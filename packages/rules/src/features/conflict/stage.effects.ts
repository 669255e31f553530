import { all, need, nextOrder } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { sameData } from '../../lib';
import { type Conflict, ROLES, type Role } from '../../model';
import { heldByOne, isGm, liveConflict, nextInLine, playerOf } from '../../state';
import { AT_REST, newSide, withTruePool } from './sides.queries';

type Declaration = Pick<Conflict, 'goal' | 'stakes' | 'onMomentum' | 'combat' | 'breaks'> & Record<Role, string>;

/** Stores a change to the pools, which clears everyone's readiness but the actor's own. */
export function changePools(tx: Transaction, conflict: Conflict): void {
  const side = (role: Role) => ({
    ...withTruePool(tx.table, conflict, role),
    ready: conflict[role].ready && conflict[role].seat === tx.actor && !heldByOne(conflict),
  });
  tx.put({
    ...conflict,
    active: side('active'),
    resisting: side('resisting'),
    gmReady: conflict.gmReady && isGm(tx),
    pools: tx.env.newId(),
  });
}

export function poolsAreCurrent(tx: Transaction, conflict: Conflict): boolean {
  return ROLES.every((role) => sameData(withTruePool(tx.table, conflict, role), conflict[role]));
}

/** A sheet can be corrected while dice are being gathered from it. */
export function keepPoolsCurrent(tx: Transaction): void {
  const live = liveConflict(tx.table);
  if (live?.stage === 'gathering' && !poolsAreCurrent(tx, live)) changePools(tx, live);
}

/** Starts gathering dice. Each side goes to whoever plays it now, unless it was given away because one seat plays both. */
export function bringOn(tx: Transaction, conflict: Conflict): void {
  const players = ROLES.map((role) => playerOf(tx.table, conflict, role));
  const seats = ROLES.map((role) => conflict[role].seat);
  const keepsSeats =
    players[0] === players[1] &&
    seats.every((seat) => tx.table.seat.has(seat)) &&
    seats.some((seat) => seat === players[0]);
  const side = (role: Role) => ({
    ...conflict[role],
    ...AT_REST,
    seat: keepsSeats ? conflict[role].seat : playerOf(tx.table, conflict, role),
  });
  changePools(tx, {
    ...conflict,
    stage: 'gathering',
    active: side('active'),
    resisting: side('resisting'),
    gmReady: false,
    voidAsked: false,
  });
}

/** A new conflict takes a free stage unless another is waiting ahead of it. */
export function open(tx: Transaction, declaration: Declaration): void {
  const conflict: Conflict = {
    kind: 'conflict',
    id: tx.env.newId(),
    order: nextOrder(all(tx.table, 'conflict')),
    ...declaration,
    otherGoal: null,
    riposte: false,
    deathblow: null,
    pleaded: false,
    stage: 'waiting',
    active: newSide(need(tx.table, 'character', declaration.active)),
    resisting: newSide(need(tx.table, 'character', declaration.resisting)),
    gmReady: false,
    pools: tx.env.newId(),
    roll: null,
    tied: false,
    voidAsked: false,
    rescueTried: false,
  };
  tx.put(conflict);
  if (!liveConflict(tx.table) && (nextInLine(tx.table) === conflict || conflict.breaks)) bringOn(tx, conflict);
}
