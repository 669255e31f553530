import { need, type Option, type Table } from '../../engine';
import { msg } from '../../lib';

/** It changes no rule, only what the interface offers. */
export const noOdds: Option = {
  name: msg('no-odds', 'No odds'),
  line: msg('feel-way-nobody', 'Feel your way: nobody is shown the odds, and Athena gives no counsel.'),
};

export function oddsOffered(table: Table): boolean {
  return !need(table, 'voyage').options.includes('no-odds');
}
