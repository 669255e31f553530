import type { Table } from '../../engine';
import { pickBy } from '../../lib';
import { basicsOf, encounterOf, visitOf } from '../../state';

/** What changes the scene after a tied roll, unless its teller has something better. An island's own words come first. */
export function sceneChangeOf(table: Table, roll: string): string {
  return encounterOf(table)?.ties[(visitOf(table).ties ?? 0) - 1] || pickBy(basicsOf(table).ties, roll);
}
