import type { Table } from '../engine';
import { ENGLISH } from '../lib';

export function languageOf(table: Table): string {
  return table.voyage.get('voyage')?.language ?? ENGLISH;
}
