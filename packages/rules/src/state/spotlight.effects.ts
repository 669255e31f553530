import type { RuleContext, Table } from '../engine';
import type { Transaction } from '../engine/transaction';
import { sameData } from '../lib';
import type { Seat, Visit } from '../model';
import { islandOf } from './phases.queries';
import { gmOf, isAbsent, isByPost, seatsOf, signatureOf } from './seats.queries';

const NEW_VISIT: Visit = { kind: 'visit', id: 'visit', lit: [], asked: 0, settled: 0, read: [], posed: [] };

export function visitOf(table: Table): Visit {
  return table.visit.get('visit') ?? NEW_VISIT;
}

export function updateVisit(tx: Transaction, update: (visit: Visit) => Partial<Visit>): void {
  const visit = visitOf(tx.table);
  const next = { ...visit, ...update(visit) };
  if (islandOf(tx.table) && !sameData(next, visit)) tx.put(next);
}

/** The seats that have had a part in the story, the most recent last. */
export function turnOrderOf(table: Table): string[] {
  return table.limelight.get('limelight')?.seats ?? [];
}

/** These seats have had a part in the story, which also answers a question that one of them was asked. */
export function markParticipants(tx: Transaction, ...among: string[]): void {
  const seats = [...new Set(among)].filter((seat) => tx.table.seat.has(seat));
  if (seats.some((seat) => seat === tx.table.spotlight.get('spotlight')?.seat)) tx.clear('spotlight');
  const players = seats.filter((seat) => seat !== gmOf(tx.table));
  const before = turnOrderOf(tx.table);
  // By post, the GM takes a turn with the rest.
  const moved = isByPost(tx.table) ? seats : players;
  const next = [...before.filter((seat) => tx.table.seat.has(seat) && !moved.includes(seat)), ...moved];
  if (next.join() !== before.join()) tx.put({ kind: 'limelight', id: 'limelight', seats: next });
  updateVisit(tx, ({ lit }) => ({ lit: [...new Set([...lit, ...players])] }));
}

/** The players who are here besides the GM, starting with whoever has been out of the light longest. */
export function longestWaiting(ctx: Pick<RuleContext, 'table' | 'presence'>): Seat[] {
  const { table } = ctx;
  const place = ({ id }: Seat) => turnOrderOf(table).indexOf(id);
  return seatsOf(table)
    .filter(({ id, vacant }) => id !== gmOf(table) && !vacant && !isAbsent(ctx, id))
    .sort((a, b) => place(a) - place(b));
}

/** Those of them who have had no part on this island. */
export function unlit(ctx: RuleContext): Seat[] {
  return longestWaiting(ctx).filter(({ id }) => !visitOf(ctx.table).lit.includes(id));
}

/** Makes it that seat's move, and tells the story what they were asked, if that was typed. */
export function giveSpotlight(tx: Transaction, seat: string, text = ''): void {
  const { table, actor } = tx;
  tx.put({ kind: 'spotlight', id: 'spotlight', seat, from: actor });
  if (text)
    tx.log({ kind: 'question', seat: actor, by: signatureOf(table, actor), to: signatureOf(table, seat), text });
}
