import type { Credit, Role } from '@wine-dark-sea/rules/core';
import {
  does,
  listed,
  type Outcome,
  type Placement,
  type Reveal,
  SLOTS,
  type Slot,
  type Stakes,
} from '@wine-dark-sea/rules/core';
import { ESCAPE_READINGS, READINGS } from './combat';

export type Roll = Pick<Reveal, 'goal' | 'active' | 'resisting' | 'verdict' | 'combat' | 'escape'>;

export const SLOT_NAMES: Record<Slot, string> = { action: 'Action', result: 'Result', narration: 'Narration' };

export const SLOT_QUESTIONS: Record<Slot, string> = {
  action: 'does it work?',
  result: 'how well?',
  narration: 'who tells it?',
};

/** Whose roll it was. A tie is nobody's. */
export function victorOf({ verdict: { outcome } }: Roll): Role | null {
  if (outcome === 'unresolved') return null;
  return outcome === 'failed' ? 'resisting' : 'active';
}

export function headlineOf({
  verdict: { outcome, twist, momentum },
  combat,
  escape: how,
  active,
  resisting,
}: Roll): string {
  const reading = how ? ESCAPE_READINGS[how] : combat && READINGS[combat];
  if (reading)
    return `${reading.headline(active.name, resisting.name)}${twist && (how || outcome !== 'full') ? ', with a twist' : ''}`;
  const headlines: Record<Outcome, string> = {
    failed: does(resisting.name, 'holds'),
    unresolved: 'Neither gives way',
    partial: `${does(active.name, 'wins')} in part`,
    pinned: `${does(active.name, 'has')} ${resisting.name} pinned`,
    full: does(active.name, 'wins'),
  };
  return `${headlines[outcome]}${twist ? ', with a twist' : ''}${momentum ? ', with momentum' : ''}`;
}

export function meaningOf({
  verdict,
  combat,
  escape: how,
  active: { name: active },
  resisting: { name: resisting },
}: Roll): string {
  if (combat) return (how ? ESCAPE_READINGS[how] : READINGS[combat]).meaning(active, resisting);
  const meanings: Record<Outcome, string> = {
    failed: `${does(active, 'does')} not get it, and cannot try again until something has changed.`,
    unresolved: 'The scene shifts, and both roll again.',
    partial: `${does(active, 'gets')} some of it, and ${does(resisting, 'is')} left with a vulnerability.`,
    pinned: `${resisting} cannot break away. One more action by ${does(active, 'makes')} it a full success, with no roll.`,
    full: `${does(active, 'gets')} all of it${verdict.momentum ? ', and may start a related conflict at once' : ''}.`,
  };
  return meanings[verdict.outcome];
}

/** What each slot decided. */
export function answersOf(roll: Roll, nameOf?: (seat: string) => string): Record<Slot, string> {
  const {
    verdict: { outcome, narrator, twist, momentum },
    combat,
    escape: how,
  } = roll;
  const teller = nameOf?.(roll[narrator].seat) ?? roll[narrator].name;
  const answers: Record<Outcome, [string, string]> = {
    failed: ['fails', 'does not count'],
    unresolved: ['tied', 'does not count'],
    partial: ['succeeds', 'in part'],
    pinned: ['succeeds', 'tied: pinned'],
    full: ['succeeds', 'in full'],
  };
  const [action, result] = answers[outcome];
  const narration = twist ? 'with a twist' : momentum ? 'momentum' : `${does(teller, 'tells')} it`;
  return { action, result, narration, ...(combat && (how ? ESCAPE_READINGS[how] : READINGS[combat]).answers) };
}

export function stakesOf({ harm, detention }: Stakes, resisting: string): string {
  const risks = [harm && 'harmed', detention && 'detained'].filter((risk) => risk !== false);
  return risks.length ? `${resisting} could be ${listed(risks)}.` : '';
}

/** Who brought what to a roll, in a sentence. */
export function creditsOf(credits: readonly Credit[] = []): string {
  const named = credits.flatMap(({ type, label, dice, by }) => {
    if (type === 'helper') return `${label}’s help${by ? ` (${by})` : ''}`;
    return by || dice > 0 ? `“${label}”${by ? ` (recalled by ${by})` : ''}` : [];
  });
  return named.length ? `With ${listed(named)}.` : '';
}

const BETS: Record<Role, Record<Slot, [best: string, worst: string]>> = {
  active: {
    action: ['getting your way', 'failing outright'],
    result: ['winning all of it', 'winning only a part'],
    narration: ['winning with no twist', 'a twist'],
  },
  resisting: {
    action: ['stopping them', 'letting them succeed'],
    result: ['losing only a part', 'losing all of it'],
    narration: ['making them pay with a twist', 'letting them win cleanly'],
  },
};

const BETS_IN_A_FIGHT: Record<Role, [best: string, worst: string]> = {
  active: ['a killing blow', 'only wounding'],
  resisting: ['living through the blow', 'death if the blow lands'],
};

/** What an arrangement bets on, by where its best die lies, and what it risks, by its worst. */
export function betOf(role: Role, placement: Placement, combat: boolean): string {
  const face = (slot: Slot) => placement[slot] ?? 0;
  const words = (slot: Slot) => (combat && slot === 'result' ? BETS_IN_A_FIGHT[role] : BETS[role][slot]);
  const [best = 'action', , worst = 'narration'] = SLOTS.toSorted((a, b) => face(b) - face(a));
  if (face(best) === 0) return 'With no dice, you can only hope that theirs are poor.';
  if (face(best) === face(worst)) return 'Your dice are alike, so there is nothing to choose.';
  return `You bet on ${words(best)[0]}, and risk ${words(worst)[1]}.`;
}
