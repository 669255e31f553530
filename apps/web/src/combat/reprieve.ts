import type { Conflict } from '@wine-dark-sea/rules/conflict/records';
import { nameOfSeat, speaksFor } from '@wine-dark-sea/rules/seats/seats';
import type { Scene } from '@wine-dark-sea/rules/table/scene';
import { need, type Table } from '@wine-dark-sea/rules/table/table';
import { type Cue, theirs, yours } from '../table/Step';
import { ESCAPE_READINGS } from './words';

export function deathblowCue(scene: Scene, { resisting }: Conflict): Cue {
  const { name } = need(scene.table, 'character', resisting.character);
  if (speaksFor(scene, resisting.seat)) return yours(`pay one Mortality for ${name} to cheat death, or let it come.`);
  return theirs(`Waiting for ${nameOfSeat(scene.table, resisting.seat)} to say whether ${name} cheats death.`);
}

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
