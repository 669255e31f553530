import { all, need, nextOrder } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { sameData } from '../../lib/edits';
import { ROLES, type Role } from '../../model/dice/pool';
import type { Conflict } from '../../model/records/conflict';
import { heldByOne, liveConflict, nextInLine, playerOf } from '../../state/conflicts.queries';
import { isGm } from '../../state/seats.queries';
import { AT_REST, newSide, trued } from './sides.queries';

type Declaration = Pick<Conflict, 'goal' | 'stakes' | 'onMomentum' | 'combat' | 'breaks'> & Record<Role, string>;

/** Stores a change to the pools, which clears everyone's readiness but the actor's own. */
export function changePools(draft: Draft, conflict: Conflict): void {
  const side = (role: Role) => ({
    ...trued(draft.table, conflict, role),
    ready: conflict[role].ready && conflict[role].seat === draft.actor && !heldByOne(conflict),
  });
  draft.put({
    ...conflict,
    active: side('active'),
    resisting: side('resisting'),
    gmReady: conflict.gmReady && isGm(draft),
    pools: draft.env.newId(),
  });
}

export function poolsAreTrue(draft: Draft, conflict: Conflict): boolean {
  return ROLES.every((role) => sameData(trued(draft.table, conflict, role), conflict[role]));
}

/** A sheet can be corrected while dice are being gathered from it. */
export function keepPoolsTrue(draft: Draft): void {
  const live = liveConflict(draft.table);
  if (live?.stage === 'gathering' && !poolsAreTrue(draft, live)) changePools(draft, live);
}

/** Starts gathering dice. Each side goes to whoever plays it now, unless it was given away because one seat plays both. */
export function bringOn(draft: Draft, conflict: Conflict): void {
  const players = ROLES.map((role) => playerOf(draft.table, conflict, role));
  const seats = ROLES.map((role) => conflict[role].seat);
  const keepsSeats =
    players[0] === players[1] &&
    seats.every((seat) => draft.table.seat.has(seat)) &&
    seats.some((seat) => seat === players[0]);
  const side = (role: Role) => ({
    ...conflict[role],
    ...AT_REST,
    seat: keepsSeats ? conflict[role].seat : playerOf(draft.table, conflict, role),
  });
  changePools(draft, {
    ...conflict,
    stage: 'gathering',
    active: side('active'),
    resisting: side('resisting'),
    gmReady: false,
    voidAsked: false,
  });
}

/** A new conflict takes a free stage unless another is waiting ahead of it. */
export function open(draft: Draft, declaration: Declaration): void {
  const conflict: Conflict = {
    kind: 'conflict',
    id: draft.env.newId(),
    order: nextOrder(all(draft.table, 'conflict')),
    ...declaration,
    otherGoal: null,
    riposte: false,
    deathblow: null,
    pleaded: false,
    stage: 'waiting',
    active: newSide(need(draft.table, 'character', declaration.active)),
    resisting: newSide(need(draft.table, 'character', declaration.resisting)),
    gmReady: false,
    pools: draft.env.newId(),
    roll: null,
    tied: false,
    voidAsked: false,
    rescueTried: false,
  };
  draft.put(conflict);
  if (!liveConflict(draft.table) && (nextInLine(draft.table) === conflict || conflict.breaks)) bringOn(draft, conflict);
}
