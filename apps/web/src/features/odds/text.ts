import type { Conflict, Outcome, Role } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import type { Figure } from './figures';

export type Column = { outcome: Outcome; name: string };

/** The successes come first, so that the lit part of a bar is as long as the figure beside it. */
export function columnsOf({ combat, resisting }: Conflict, viewer: Role | null): Column[] {
  const kill = resisting.status === 'divine' ? t('Rout') : t('Kill');
  const failure = viewer === 'resisting' ? t('They fail') : t('Failure');
  return [
    { outcome: 'full', name: combat ? kill : t('Full') },
    { outcome: 'pinned', name: combat ? t('At mercy') : t('Pinned') },
    { outcome: 'partial', name: combat ? t('Wound') : t('Partial') },
    { outcome: 'unresolved', name: combat ? t('Standoff') : t('Tie') },
    { outcome: 'failed', name: combat ? t('Miss') : failure },
  ];
}

/** What the active side's success means to this viewer. */
export function headlineFor({ combat }: Conflict, viewer: Role | null, active: string): string {
  if (viewer === 'resisting') return combat ? t('Your risk of being struck') : t('Your risk of losing');
  if (viewer === 'active') return combat ? t('Your chance to strike') : t('Your chance of success');
  return combat
    ? t('{active} {active, select, many {strike} other {strikes}}', { active })
    : t('{active} {active, select, many {succeed} other {succeeds}}', { active });
}

const BLOWS = {
  slain: t('slain'),
  rampage: t('rampage'),
  'dying-curse': t('dying curse'),
  wide: t('wide'),
  turned: t('turned'),
};

/** The kinds of kill and of miss, which Narration tells apart. */
export function blowsIn(figure: (of: Figure) => string): string[] {
  const kinds = (...outcomes: (keyof typeof BLOWS)[]) =>
    outcomes.map((outcome) => `${BLOWS[outcome]} ${figure(outcome)}`).join(', ');
  return [
    t('Kills: {kinds}.', { kinds: kinds('slain', 'rampage', 'dying-curse') }),
    t('Misses: {kinds}.', { kinds: kinds('wide', 'turned') }),
  ];
}
