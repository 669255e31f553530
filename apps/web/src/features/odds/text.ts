import type { Conflict, Outcome, Role } from '@wine-dark-sea/rules/core';
import type { Figure } from './figures';

export type Column = { outcome: Outcome; name: string };

/** The successes come first, so that the lit part of a bar is as long as the figure beside it. */
export function columnsOf({ combat, resisting }: Conflict, viewer: Role | null): Column[] {
  const kill = resisting.status === 'divine' ? 'Rout' : 'Kill';
  const failure = viewer === 'resisting' ? 'They fail' : 'Failure';
  return [
    { outcome: 'full', name: combat ? kill : 'Full' },
    { outcome: 'pinned', name: combat ? 'At mercy' : 'Pinned' },
    { outcome: 'partial', name: combat ? 'Wound' : 'Partial' },
    { outcome: 'unresolved', name: combat ? 'Standoff' : 'Tie' },
    { outcome: 'failed', name: combat ? 'Miss' : failure },
  ];
}

/** What the active side's success means to this viewer. */
export function headlineFor({ combat }: Conflict, viewer: Role | null, active: string): string {
  if (viewer === 'resisting') return combat ? 'Your risk of being struck' : 'Your risk of losing';
  if (viewer === 'active') return combat ? 'Your chance to strike' : 'Your chance of success';
  return `${active} ${combat ? 'strikes' : 'succeeds'}`;
}

/** The kinds of kill and of miss, which Narration tells apart. */
export function blowsIn(figure: (of: Figure) => string): string[] {
  const kinds = (...outcomes: Figure[]) =>
    outcomes.map((outcome) => `${outcome.replace('-', ' ')} ${figure(outcome)}`).join(', ');
  return [`Kills: ${kinds('slain', 'rampage', 'dying-curse')}.`, `Misses: ${kinds('wide', 'turned')}.`];
}
