import { all, byOrder, need, type RuleContext, type Table } from '../engine';
import { inEnglish, type Message, msg, type Phrase, type Refusal, refuseIf } from '../lib';
import { isReserved, type Seat } from '../model';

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

export function nameOfSeat(table: Table, seat: string): Phrase {
  if (seat === THE_FATES) return msg('fates', 'The Fates');
  const name = table.seat.get(seat)?.name;
  if (name === undefined) return msg('former-player', 'A former player');
  // A saved file can bring such a name.
  return isReserved(name) ? msg('player', '{name} (player)', { name: name.slice(0, 20) }) : name;
}

/** What an entry is signed with. A reader knows the Fates' by its seat. */
export function signatureOf(table: Table, seat: string): string {
  return inEnglish(nameOfSeat(table, seat));
}

export function gmOf(table: Table): string {
  return need(table, 'offices').gm;
}

export function isGm(ctx: RuleContext): boolean {
  return gmOf(ctx.table) === ctx.actor;
}

export function isKeeper(ctx: RuleContext): boolean {
  return need(ctx.table, 'offices').keeper === ctx.actor;
}

export function isByPost(table: Table): boolean {
  return table.pace.size > 0;
}

/** By post, being offline counts for nothing. */
export function isAbsent({ table, presence }: Pick<RuleContext, 'table' | 'presence'>, seat: string): boolean {
  if (!isByPost(table)) return presence[seat] === 'absent';
  return table.absence.has(seat) || table.seat.get(seat)?.vacant === true;
}

/** Nobody's absence stops the game: the GM may make the open choices that an absent seat owes, or that the Fates leave. */
export function speaksFor(ctx: RuleContext, seat: string): boolean {
  return ctx.actor === seat || (isGm(ctx) && (seat === THE_FATES || isAbsent(ctx, seat)));
}

/** Every seat, going round the table from the one after `seat`, which itself comes last. */
export function seatsAfter(table: Table, seat: string): Seat[] {
  const seats = seatsOf(table);
  const next = seats.findIndex(({ id }) => id === seat) + 1;
  return [...seats.slice(next), ...seats.slice(0, next)];
}

export function gmOnly(ctx: RuleContext, reason: Message): Refusal | null {
  return refuseIf(!isGm(ctx), reason);
}

export function keeperOnly(ctx: RuleContext, reason: Message): Refusal | null {
  return refuseIf(!isKeeper(ctx), reason);
}

export function gmOrKeeperOnly(ctx: RuleContext, reason: Message): Refusal | null {
  return refuseIf(!isGm(ctx) && !isKeeper(ctx), reason);
}

export function checkActsFor(ctx: RuleContext, seat: string): Refusal | null {
  return refuseIf(
    !speaksFor(ctx, seat),
    msg('that-is-for', 'That is for {player} to do.', { player: nameOfSeat(ctx.table, voiceOf(ctx.table, seat)) }),
  );
}

export function seated(ctx: RuleContext, seat: string): Refusal | null {
  return refuseIf(!ctx.table.seat.has(seat), msg('player-not-table', 'That player is not at this table.'));
}
