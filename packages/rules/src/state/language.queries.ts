import type { Table } from '../engine';
import { ENGLISH, filled, type Values } from '../lib';
import { BASICS, type Basics } from '../model';

export function languageOf(table: Table): string {
  return table.voyage.get('voyage')?.language ?? ENGLISH;
}

export function basicsOf(table: Table) {
  return BASICS.of(languageOf(table));
}

/** Words that the game writes into the story for a player, and so in the table's language. */
export function stockWords(table: Table, which: keyof Basics['stock'], values: Values = {}): string {
  return filled(basicsOf(table).stock[which], values, languageOf(table));
}
