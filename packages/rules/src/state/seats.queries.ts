import type { Scene } from '../engine/context';
import { all, byOrder, need, type Table } from '../engine/table';
import { type Refusal, refuseIf } from '../lib/refusal';
import { isReserved, type Seat } from '../model/records/seats';

export function seatsOf(table: Table): Seat[] {
  return all(table, 'seat').sort(byOrder);
}

/** Stands for a seat, on a side of a conflict that has been left to the Fates. No real seat has this id. */
export const THE_FATES = 'fates';

/** Whom a seat's secrets are addressed to. No viewer is the Fates, so theirs never leave the server. */
export function holderOf(table: Table, seat: string): string {
  return seat === THE_FATES ? THE_FATES : need(table, 'seat', seat).holder;
}

/** The Fates have no words of their own for a narration, and leave it to the GM. */
export function voiceOf(table: Table, seat: string): string {
  return seat === THE_FATES ? gmOf(table) : seat;
}

/** With one seat left, a voyage is sailed against the Fates. */
export function isAlone(table: Table): boolean {
  return table.seat.size === 1 && need(table, 'voyage').phase !== 'crew';
}

export function nameOfSeat(table: Table, seat: string): string {
  if (seat === THE_FATES) return 'The Fates';
  const name = table.seat.get(seat)?.name;
  if (name === undefined) return 'A former player';
  // A saved file can bring such a name.
  return isReserved(name) ? `${name.slice(0, 20)} (player)` : name;
}

export function gmOf(table: Table): string {
  return need(table, 'offices').gm;
}

export function isGm(scene: Scene): boolean {
  return gmOf(scene.table) === scene.actor;
}

export function isKeeper(scene: Scene): boolean {
  return need(scene.table, 'offices').keeper === scene.actor;
}

export function isAbsent(scene: Scene, seat: string): boolean {
  return scene.presence[seat] === 'absent';
}

/** Nobody's absence stops the game: the GM may make the open choices that an absent seat owes, or that the Fates leave. */
export function speaksFor(scene: Scene, seat: string): boolean {
  return scene.actor === seat || (isGm(scene) && (seat === THE_FATES || isAbsent(scene, seat)));
}

/** Every seat, going round the table from the one after `seat`, which itself comes last. */
export function seatsAfter(table: Table, seat: string): Seat[] {
  const seats = seatsOf(table);
  const next = seats.findIndex(({ id }) => id === seat) + 1;
  return [...seats.slice(next), ...seats.slice(0, next)];
}

export function gmOnly(scene: Scene, deed: string): Refusal | null {
  return refuseIf(!isGm(scene), `Only the GM can ${deed}.`);
}

export function keeperOnly(scene: Scene, deed: string): Refusal | null {
  return refuseIf(!isKeeper(scene), `Only the keeper can ${deed}.`);
}

export function gmOrKeeperOnly(scene: Scene, deed: string): Refusal | null {
  return refuseIf(!isGm(scene) && !isKeeper(scene), `Only the GM or the keeper can ${deed}.`);
}

export function choiceOf(scene: Scene, seat: string): Refusal | null {
  return refuseIf(!speaksFor(scene, seat), `That is for ${nameOfSeat(scene.table, voiceOf(scene.table, seat))} to do.`);
}

export function seated(scene: Scene, seat: string): Refusal | null {
  return refuseIf(!scene.table.seat.has(seat), 'That player is not at this table.');
}
