import type { Credit, Role } from '@wine-dark-sea/rules/core';
import { type Outcome, type Placement, type Reveal, SLOTS, type Slot, type Stakes } from '@wine-dark-sea/rules/core';
import { inQuotes, t } from '../platform/language';
import { ESCAPE_READINGS, READINGS } from './combat';

export type Roll = Pick<Reveal, 'goal' | 'active' | 'resisting' | 'verdict' | 'combat' | 'escape'>;

export const SLOT_NAMES: Record<Slot, string> = { action: t('Action'), result: t('Result'), narration: t('Narration') };

export const SLOT_QUESTIONS: Record<Slot, string> = {
  action: t('does it work?'),
  result: t('how well?'),
  narration: t('who tells it?'),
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
    return twist && (how || outcome !== 'full')
      ? t('{headline}, with a twist', { headline: reading.headline(active.name, resisting.name) })
      : reading.headline(active.name, resisting.name);
  const headlines: Record<Outcome, string> = {
    failed: t('{resisting} {resisting, select, many {hold} other {holds}}', { resisting: resisting.name }),
    unresolved: t('Neither gives way'),
    partial: t('{active} {active, select, many {win} other {wins}} in part', { active: active.name }),
    pinned: t('{active} {active, select, many {have} other {has}} {resisting} pinned', {
      active: active.name,
      resisting: resisting.name,
    }),
    full: t('{active} {active, select, many {win} other {wins}}', { active: active.name }),
  };
  return twist
    ? momentum
      ? t('{headline}, with a twist, with momentum', { headline: headlines[outcome] })
      : t('{headline}, with a twist', { headline: headlines[outcome] })
    : momentum
      ? t('{headline}, with momentum', { headline: headlines[outcome] })
      : headlines[outcome];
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
    failed: t(
      '{active} {active, select, many {do} other {does}} not get it, and cannot try again until something has changed.',
      { active },
    ),
    unresolved: t('The scene shifts, and both roll again.'),
    partial: t(
      '{active} {active, select, many {get} other {gets}} some of it, and {resisting} {resisting, select, many {are} other {is}} left with a vulnerability.',
      { active, resisting },
    ),
    pinned: t('{resisting} cannot break away. One more action by {active} makes it a full success, with no roll.', {
      resisting,
      active,
    }),
    full: verdict.momentum
      ? t('{active} {active, select, many {get} other {gets}} all of it, and may start a related conflict at once.', {
          active,
        })
      : t('{active} {active, select, many {get} other {gets}} all of it.', { active }),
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
    failed: [t('fails'), t('does not count')],
    unresolved: [t('tied'), t('does not count')],
    partial: [t('succeeds'), t('in part')],
    pinned: [t('succeeds'), t('tied: pinned')],
    full: [t('succeeds'), t('in full')],
  };
  const [action, result] = answers[outcome];
  const narration = twist
    ? t('with a twist')
    : momentum
      ? t('momentum')
      : t('{teller} {teller, select, many {tell} other {tells}} it', { teller });
  return { action, result, narration, ...(combat && (how ? ESCAPE_READINGS[how] : READINGS[combat]).answers) };
}

export function stakesOf({ harm, detention }: Stakes, resisting: string): string {
  if (!harm && !detention) return '';
  return harm && detention
    ? t('{resisting} could be harmed and detained.', { resisting })
    : harm
      ? t('{resisting} could be harmed.', { resisting })
      : t('{resisting} could be detained.', { resisting });
}

/** Who brought what to a roll, in a sentence. */
export function creditsOf(credits: readonly Credit[] = []): string {
  const named = credits.flatMap(({ type, label, dice, by }) => {
    if (type === 'helper') return by ? t('{label}’s help ({by})', { label, by }) : t('{label}’s help', { label });
    return by || dice > 0 ? `${inQuotes(label)}${by ? ` ${t('(recalled by {by})', { by })}` : ''}` : [];
  });
  return named.length ? t('With {named}.', { named }) : '';
}

const BETS: Record<Role, Record<Slot, [best: string, worst: string]>> = {
  active: {
    action: [t('getting your way'), t('failing outright')],
    result: [t('winning all of it'), t('winning only a part')],
    narration: [t('winning with no twist'), t('a twist')],
  },
  resisting: {
    action: [t('stopping them'), t('letting them succeed')],
    result: [t('losing only a part'), t('losing all of it')],
    narration: [t('making them pay with a twist'), t('letting them win cleanly')],
  },
};

const BETS_IN_A_FIGHT: Record<Role, [best: string, worst: string]> = {
  active: [t('a killing blow'), t('only wounding')],
  resisting: [t('living through the blow'), t('death if the blow lands')],
};

/** What an arrangement bets on, by where its best die lies, and what it risks, by its worst. */
export function betOf(role: Role, placement: Placement, combat: boolean): string {
  const face = (slot: Slot) => placement[slot] ?? 0;
  const words = (slot: Slot) => (combat && slot === 'result' ? BETS_IN_A_FIGHT[role] : BETS[role][slot]);
  const [best = 'action', , worst = 'narration'] = SLOTS.toSorted((a, b) => face(b) - face(a));
  if (face(best) === 0) return t('With no dice, you can only hope that theirs are poor.');
  if (face(best) === face(worst)) return t('Your dice are alike, so there is nothing to choose.');
  return t('You bet on {bet}, and risk {risk}.', { bet: words(best)[0], risk: words(worst)[1] });
}
