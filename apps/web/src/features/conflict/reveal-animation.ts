import type { Reveal, Role, Table } from '@wine-dark-sea/rules/core';
import { type EntryOf, isDoomed, ROLES } from '@wine-dark-sea/rules/core';
import { play } from '../../platform/sound';
import type { Sound } from '../../platform/synthesis';
import type { Session, TableState } from '../../session';
import { victorOf } from '../../text/conflict';

/** When each pair of shields lifts, in seconds, as board.module.css has it. */
const TURNS = [0.4, 1, 1.9];
const SECONDS = 2.7;

export const GRAVE_PACE = 1.6;

/** A fight, or a roll on someone's last point, is drawn out. */
export function paceOf(table: Table, { combat, resisting }: Reveal): number {
  const character = table.character.get(resisting.character);
  return combat || (character && isDoomed(character)) ? GRAVE_PACE : 1;
}

/** A side hears its own fortune. Everyone else is for the crew. */
function chordOf({ table, seat }: TableState, reveal: Reveal): Sound {
  const victor = victorOf(reveal);
  const isCrew = (role: Role) => table.character.get(reveal[role].character)?.type !== 'figure';
  const own = ROLES.find((role) => reveal[role].seat === seat) ?? ROLES.find(isCrew);
  return victor === null ? 'tied' : victor === own ? 'won' : 'lost';
}

let finish = () => {};

export function skipRevealAnimation(): void {
  finish();
}

function stage(session: Session, reveal: Reveal): void {
  const pace = paceOf(session.state.table, reveal);
  const beats = pace > 1 ? [0, 0.7, 1.3, 1.5, 1.7] : [1.5];
  const sounds = [
    ...TURNS.map((turn) => play('shield', turn * pace)),
    ...beats.map((beat) => play('drum', beat * pace)),
  ];
  const timer = setTimeout(skipRevealAnimation, 1000 * SECONDS * pace);
  finish = () => {
    finish = () => {};
    clearTimeout(timer);
    for (const stop of sounds) stop();
    session.store.setState({ revealAnimation: null });
    if (!session.signal.aborted) play(chordOf(session.state, reveal));
  };
  session.store.setState({ revealAnimation: reveal });
}

/** From its entry, since the table may already have gone on to another roll. */
export function playReveal(session: Session, roll: EntryOf<'roll'>): void {
  const reveal: Reveal = { ...roll, kind: 'reveal', id: 'reveal', owes: null };
  skipRevealAnimation();
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) play(chordOf(session.state, reveal));
  else stage(session, reveal);
}

/** Stages each reveal as it happens. */
export function animateReveals(session: Session): void {
  session.signal.addEventListener('abort', skipRevealAnimation);
  session.on('news', (was, { entries }) => {
    if (was.table.hand.size === 0 && session.state.table.hand.size > 0) play('tumble');
    const roll = entries.findLast((entry) => entry.kind === 'roll');
    if (roll) playReveal(session, roll);
  });
}
