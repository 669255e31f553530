import { need, type RuleContext } from '../engine';
import type { Transaction } from '../engine/transaction';
import type { Character } from '../model';
import { crewOf, figuresOf, marinersOf, ODYSSEUS } from './characters.queries';
import { liveConflict } from './conflicts.queries';
import { gmOf, isAbsent, seatsAfter } from './seats.queries';

/** Who can play the crew, from the GM's left: everyone but the GM and the absent. */
export function crewSeats(ctx: RuleContext): string[] {
  const gm = gmOf(ctx.table);
  return seatsAfter(ctx.table, gm)
    .map((seat) => seat.id)
    .filter((seat) => seat !== gm && !isAbsent(ctx, seat));
}

/** Gives a character to a seat. A side that they are on follows only until the dice are rolled. */
export function assignCharacter(tx: Transaction, character: Character, seat: string): void {
  if (character.seat === seat) return;
  tx.put({ ...character, seat });
}

/** Lends each character to whoever plays fewest. With nobody to lend to, they stay where they are. */
export function lend(tx: Transaction, characters: readonly Character[]): void {
  const seats = crewSeats(tx);
  for (const character of characters) {
    const others = crewOf(tx.table).filter(({ id }) => id !== character.id);
    const load = (seat: string) => others.filter((other) => other.seat === seat).length;
    const [lightest] = seats.toSorted((a, b) => load(a) - load(b));
    if (lightest) assignCharacter(tx, character, lightest);
  }
}

export function lendForTheAbsent(tx: Transaction): void {
  lend(
    tx,
    crewOf(tx.table).filter(({ seat }) => isAbsent(tx, seat)),
  );
}

/** Casts an island: figures to the GM, Odysseus to the next seat, and each mariner to its maker if they can play. */
export function castIsland(tx: Transaction): void {
  const gm = gmOf(tx.table);
  const seats = crewSeats(tx);
  const next = seats[0] ?? seatsAfter(tx.table, gm)[0]?.id ?? gm;
  tx.patch('voyage', 'voyage', { castFor: gm });
  for (const figure of figuresOf(tx.table)) if (figure.present) assignCharacter(tx, figure, gm);
  assignCharacter(tx, need(tx.table, 'character', ODYSSEUS), next);
  for (const mariner of marinersOf(tx.table)) {
    assignCharacter(tx, mariner, seats.includes(mariner.maker) ? mariner.maker : next);
  }
  lend(
    tx,
    marinersOf(tx.table).filter(({ maker }) => !seats.includes(maker)),
  );
}

/** Moves the characters after the GM's role has moved. During a live roll this waits. */
export function finishHandOff(tx: Transaction): void {
  const { phase, castFor } = need(tx.table, 'voyage');
  const gm = gmOf(tx.table);
  if (castFor === gm || liveConflict(tx.table)) return;
  if (phase === 'sea') {
    castIsland(tx);
    return;
  }
  tx.patch('voyage', 'voyage', { castFor: gm });
  if (phase !== 'island' && phase !== 'reckoning') return;
  for (const figure of figuresOf(tx.table)) if (figure.present) assignCharacter(tx, figure, gm);
  for (const character of crewOf(tx.table)) {
    const reclaimed = character.type === 'mariner' && character.maker === castFor && !isAbsent(tx, castFor);
    if (character.seat === gm || reclaimed) assignCharacter(tx, character, castFor);
  }
  lendForTheAbsent(tx);
}

export function makeGm(tx: Transaction, seat: string): void {
  tx.patch('offices', 'offices', { gm: seat });
}

/** The seat after the one that made landfall, skipping the absent. */
export function nextGm(ctx: RuleContext): string {
  const { island } = need(ctx.table, 'voyage');
  const gm = gmOf(ctx.table);
  const last = island ? need(ctx.table, 'island', island).gm : gm;
  return seatsAfter(ctx.table, last).find((seat) => !isAbsent(ctx, seat.id))?.id ?? gm;
}

/** A lone player stays on as GM, and the crew passes to the next seat as it would after a hand-off. */
export function endSoloPlay(tx: Transaction): void {
  const [next] = seatsAfter(tx.table, gmOf(tx.table));
  if (!next || next.id === gmOf(tx.table)) return;
  tx.patch('voyage', 'voyage', { castFor: next.id });
  finishHandOff(tx);
}
