import {
  listed,
  type Outcome,
  type Placement,
  type Reveal,
  SLOTS,
  type Slot,
  type Stakes,
  THE_FATES,
} from '@wine-dark-sea/rules/core';
import { ESCAPE_READINGS, READINGS } from './combat';

export type Roll = Pick<Reveal, 'goal' | 'active' | 'resisting' | 'verdict' | 'combat' | 'escape'>;

export const SLOT_NAMES: Record<Slot, string> = { action: 'Action', result: 'Result', narration: 'Narration' };

export const SLOT_QUESTIONS: Record<Slot, string> = {
  action: 'does it work?',
  result: 'how well?',
  narration: 'who tells it?',
};

const HEADLINES: Record<Outcome, string> = {
  failed: 'A failure',
  unresolved: 'A tie: nothing is settled',
  partial: 'A partial success',
  pinned: 'Pinned, and all but won',
  full: 'A full success',
};

export function headlineOf({ verdict: { outcome, twist, momentum }, combat, escape: how, active }: Roll): string {
  if (how) return `${ESCAPE_READINGS[how].headline}${twist ? ', with a twist' : ''}`;
  if (combat) return `${READINGS[combat].headline}${twist && outcome !== 'full' ? ', with a twist' : ''}`;
  // Someone who has just held off the Fates should not read that they have failed.
  const whose = active.seat === THE_FATES && outcome !== 'unresolved' ? ' for the Fates' : '';
  return `${HEADLINES[outcome]}${whose}${twist ? ', with a twist' : ''}${momentum ? ', with momentum' : ''}`;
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
    failed: `${active} does not get it, and cannot try again until something has changed.`,
    unresolved: 'Either side may start it again with fresh dice, and whoever does is active.',
    partial: `${active} gets some of it, and ${resisting} is left with a vulnerability.`,
    pinned: `${resisting} cannot break away. One more action by ${active} makes it a full success, with no roll.`,
    full: `${active} gets all of it${verdict.momentum ? ', and may start a related conflict at once' : ''}.`,
  };
  return meanings[verdict.outcome];
}

/** What each slot decided. */
export function answersOf({
  verdict: { outcome, narrator, twist, momentum },
  combat,
  escape: how,
}: Roll): Record<Slot, string> {
  const answers: Record<Outcome, [string, string]> = {
    failed: ['fails', 'does not count'],
    unresolved: ['tied', 'does not count'],
    partial: ['succeeds', 'in part'],
    pinned: ['succeeds', 'tied: pinned'],
    full: ['succeeds', 'in full'],
  };
  const [action, result] = answers[outcome];
  const narration = twist ? 'with a twist' : momentum ? 'momentum' : `${narrator} tells`;
  return { action, result, narration, ...(combat && (how ? ESCAPE_READINGS[how] : READINGS[combat]).answers) };
}

export function facesOf(placement: Placement): string {
  return SLOTS.map((slot) => placement[slot] ?? '–').join(' · ');
}

export function stakesOf({ harm, detention }: Stakes, resisting: string): string {
  const risks = [harm && 'harmed', detention && 'detained'].filter((risk) => risk !== false);
  return risks.length ? `${resisting} could be ${listed(risks)}.` : `${resisting} risks neither harm nor detention.`;
}
