import type { Table } from '../engine';
import type { Transaction } from '../engine/transaction';
import { bidiIsolated } from '../lib';
import { BASICS, type Motivation, type Standing } from '../model';
import { odysseusOf } from './characters.queries';

/** Those that are neither fulfilled nor given up. */
export function liveMotivations(table: Table): Motivation[] {
  return odysseusOf(table).motivations.filter(({ standing }) => standing !== 'fulfilled' && standing !== 'given-up');
}

/** The game's own entry for a motivation. One in a player's words has none. */
export function stockMotivation(motivation: Motivation) {
  return BASICS.motivations.find(({ words }) => words === motivation.words);
}

const NOTICES: Record<Standing, string> = {
  open: 'Odysseus takes up again',
  advanced: 'Odysseus comes a step nearer',
  fulfilled: 'Odysseus has what he sailed for',
  'given-up': 'Odysseus gives up',
};

export function setStanding(tx: Transaction, id: string, standing: Standing): void {
  const odysseus = odysseusOf(tx.table);
  const motivations = odysseus.motivations.map((one) => (one.id === id ? { ...one, standing } : one));
  tx.put({ ...odysseus, motivations });
  tx.notice('crew', `${NOTICES[standing]}: “${bidiIsolated(motivations.find((one) => one.id === id)?.words ?? '')}”.`);
}
