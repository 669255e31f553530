import { need, type Option, type Table } from '../../engine';

/** It changes no rule, only what the interface offers. */
export const noOdds: Option = {
  name: 'No odds',
  line: 'Feel your way: nobody is shown the odds, and Athena gives no counsel.',
};

export function oddsOffered(table: Table): boolean {
  return !need(table, 'voyage').options.includes('no-odds');
}
