import type { Table } from '../../engine';
import { pickBy } from '../../lib';
import type { Reveal } from '../../model';
import { basicsOf } from '../../state';

/** What a partial success leaves, if its teller names nothing else. */
export function harmOf(table: Table, { combat, roll }: Reveal): string {
  return pickBy(combat ? basicsOf(table).wounds : basicsOf(table).vulnerabilities, roll);
}
