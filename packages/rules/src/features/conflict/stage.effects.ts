import { all, need, nextOrder } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { inEnglish, type Phrase, sameData } from '../../lib';
import type { PoolChange, Side } from '../../model';
import { type Conflict, eachRole, otherRole, ROLES, type Role } from '../../model';
import { gmOf, heldByOne, isByPost, liveConflict, nextInLine, playerOf, voiceOf } from '../../state';
import { AT_REST, newSide, poolOf, termsOf, withTruePool } from './sides.queries';

type Declaration = Pick<Conflict, 'goal' | 'stakes' | 'onMomentum' | 'combat' | 'breaks'> & Record<Role, string>;

/** Stores the conflict. A seat that `mustLook` holds for is no longer ready, unless the change is its own. */
function store(tx: Transaction, conflict: Conflict, mustLook: (seat: string) => boolean): void {
  const stays = (seat: string) => seat === tx.actor || !mustLook(seat);
  const sides = eachRole((role) => ({
    ...withTruePool(tx.table, conflict, role),
    ready: conflict[role].ready && stays(conflict[role].seat) && !heldByOne(conflict),
  }));
  tx.put({ ...conflict, ...sides, gmReady: conflict.gmReady && stays(gmOf(tx.table)), pools: tx.env.newId() });
}

/** Stores a change to what is fought over, or by whom. Everyone else must say ready again. */
export function changeTerms(tx: Transaction, conflict: Conflict, changed: Conflict['changed'] = []): void {
  store(tx, { ...conflict, changed }, () => true);
}

function changesTo(role: Role, before: Side, after: Side, by: string): PoolChange[] {
  const net = new Map<string, PoolChange>();
  const count = (label: Phrase, dice: number) =>
    net.set(inEnglish(label), { by, role, label, dice: (net.get(inEnglish(label))?.dice ?? 0) + dice });
  for (const { label, dice } of termsOf(after, role)) count(label, dice);
  for (const { label, dice } of termsOf(before, role)) count(label, -dice);
  return [...net.values()].filter(({ dice }) => dice !== 0);
}

/**
 * Stores a change to the pools, and asks again only those for whom it is worse: by post, only a side that has lost a die.
 * The GM looks for the Fates.
 */
export function changePools(tx: Transaction, conflict: Conflict): void {
  const before = need(tx.table, 'conflict', conflict.id);
  const after = eachRole((role) => withTruePool(tx.table, conflict, role));
  const growth = (role: Role) => poolOf(after[role], role) - poolOf(before[role], role);
  const worse = ROLES.filter((role) => growth(role) < 0 || (!isByPost(tx.table) && growth(otherRole(role)) > 0));
  const changed = ROLES.flatMap((role) => changesTo(role, before[role], after[role], tx.actor));
  store(tx, { ...conflict, changed: changed.length ? changed : (before.changed ?? null) }, (seat) =>
    worse.some((role) => voiceOf(tx.table, conflict[role].seat) === seat),
  );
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
  changeTerms(
    tx,
    {
      ...conflict,
      stage: 'gathering',
      active: side('active'),
      resisting: side('resisting'),
      gmReady: false,
      voidAsked: false,
    },
    null,
  );
}

/** A new conflict takes a free stage unless another is waiting ahead of it. Returns its id. */
export function open(tx: Transaction, declaration: Declaration): string {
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
  tx.clear('spotlight');
  if (!liveConflict(tx.table) && (nextInLine(tx.table) === conflict || conflict.breaks)) bringOn(tx, conflict);
  return conflict.id;
}
