import type { Table } from '../engine';
import type { Encounter, Trials } from '../model';
import { islandOf } from './phases.queries';
import { isAlone } from './seats.queries';

export function encounterOf(table: Table): Encounter | undefined {
  return table.encounter.get('encounter');
}

/** What the Fates have in store, if they are running this island for a lone player. */
export function loneTrialsOf(table: Table): Trials | undefined {
  const trials = table.trials.get('trials');
  return trials && isAlone(table) && trials.island === islandOf(table)?.id ? trials : undefined;
}

/** Whether a conflict or a contest is one of those trials. */
export function isLoneTrial(table: Table, stage: string): boolean {
  return encounterOf(table)?.taken?.stage === stage && loneTrialsOf(table) !== undefined;
}
