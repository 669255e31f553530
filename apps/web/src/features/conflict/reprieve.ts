import { type Conflict, need, type Table } from '@wine-dark-sea/rules/core';
import { ESCAPE_READINGS } from '../../text/combat';

/** How a killing blow reads for a defender who does not simply die of it. */
export function reprieveOf(
  table: Table,
  { deathblow, resisting }: Conflict,
): { headline?: string; meaning: string } | null {
  const { name, status } = need(table, 'character', resisting.character);
  if (deathblow === 'falling')
    return { meaning: `${name} is slain, unless a god is paid for an escape, with a wound.` };
  if (deathblow !== 'cheated' && !(deathblow && status === 'divine')) return null;
  const { headline, meaning } = ESCAPE_READINGS[deathblow === 'cheated' ? 'cheated' : 'driven-off'];
  return { headline, meaning: meaning('', name) };
}
