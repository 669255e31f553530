import type { Scene } from '../engine/context';
import { need } from '../engine/table';
import type { Draft } from '../engine/transaction';
import type { Character } from '../model/records/crew';
import { crewOf, figuresOf, marinersOf, ODYSSEUS } from './characters.queries';
import { liveConflict } from './conflicts.queries';
import { gmOf, isAbsent, seatsAfter } from './seats.queries';

/** Who can play the crew, from the GM's left: everyone but the GM and the absent. */
export function crewSeats(scene: Scene): string[] {
  const gm = gmOf(scene.table);
  return seatsAfter(scene.table, gm)
    .map((seat) => seat.id)
    .filter((seat) => seat !== gm && !isAbsent(scene, seat));
}

/** Gives a character to a seat. A side that they are on follows only until the dice are rolled. */
export function hand(draft: Draft, character: Character, seat: string): void {
  if (character.seat === seat) return;
  draft.put({ ...character, seat });
}

/** Lends each character to whoever plays fewest. With nobody to lend to, they stay where they are. */
export function lend(draft: Draft, characters: readonly Character[]): void {
  const seats = crewSeats(draft);
  for (const character of characters) {
    const others = crewOf(draft.table).filter(({ id }) => id !== character.id);
    const load = (seat: string) => others.filter((other) => other.seat === seat).length;
    const [lightest] = seats.toSorted((a, b) => load(a) - load(b));
    if (lightest) hand(draft, character, lightest);
  }
}

export function lendForTheAbsent(draft: Draft): void {
  lend(
    draft,
    crewOf(draft.table).filter(({ seat }) => isAbsent(draft, seat)),
  );
}

/** Casts an island: figures to the GM, Odysseus to the next seat, and each mariner to its maker if they can play. */
export function deal(draft: Draft): void {
  const gm = gmOf(draft.table);
  const seats = crewSeats(draft);
  const next = seats[0] ?? seatsAfter(draft.table, gm)[0]?.id ?? gm;
  draft.patch('voyage', 'voyage', { castFor: gm });
  for (const figure of figuresOf(draft.table)) if (figure.present) hand(draft, figure, gm);
  hand(draft, need(draft.table, 'character', ODYSSEUS), next);
  for (const mariner of marinersOf(draft.table)) {
    hand(draft, mariner, seats.includes(mariner.maker) ? mariner.maker : next);
  }
  lend(
    draft,
    marinersOf(draft.table).filter(({ maker }) => !seats.includes(maker)),
  );
}

/** Moves the characters after the GM's role has moved. During a live roll this waits. */
export function finishHandOff(draft: Draft): void {
  const { phase, castFor } = need(draft.table, 'voyage');
  const gm = gmOf(draft.table);
  if (castFor === gm || liveConflict(draft.table)) return;
  if (phase === 'sea') {
    deal(draft);
    return;
  }
  draft.patch('voyage', 'voyage', { castFor: gm });
  if (phase !== 'island' && phase !== 'reckoning') return;
  for (const figure of figuresOf(draft.table)) if (figure.present) hand(draft, figure, gm);
  for (const character of crewOf(draft.table)) {
    const reclaimed = character.type === 'mariner' && character.maker === castFor && !isAbsent(draft, castFor);
    if (character.seat === gm || reclaimed) hand(draft, character, castFor);
  }
  lendForTheAbsent(draft);
}

export function makeGm(draft: Draft, seat: string): void {
  draft.patch('offices', 'offices', { gm: seat });
}

/** The seat after the one that made landfall, skipping the absent. */
export function nextGm(scene: Scene): string {
  const { island } = need(scene.table, 'voyage');
  const gm = gmOf(scene.table);
  const last = island ? need(scene.table, 'island', island).gm : gm;
  return seatsAfter(scene.table, last).find((seat) => !isAbsent(scene, seat.id))?.id ?? gm;
}

/** A lone player stays on as GM, and the crew passes to the next seat as it would after a hand-off. */
export function endSolitude(draft: Draft): void {
  const [next] = seatsAfter(draft.table, gmOf(draft.table));
  if (!next || next.id === gmOf(draft.table)) return;
  draft.patch('voyage', 'voyage', { castFor: next.id });
  finishHandOff(draft);
}
