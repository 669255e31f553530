import type { Table } from '../engine';
import type { Transaction } from '../engine/transaction';
import { type Message, msg } from '../lib';
import type { Motivation, Standing } from '../model';
import { odysseusOf } from './characters.queries';
import { basicsOf } from './language.queries';

/** Those that are neither fulfilled nor given up. */
export function liveMotivations(table: Table): Motivation[] {
  return odysseusOf(table).motivations.filter(({ standing }) => standing !== 'fulfilled' && standing !== 'given-up');
}

/** The game's own entry for a motivation. One in a player's words has none. */
export function stockMotivation(table: Table, motivation: Motivation) {
  return basicsOf(table).motivations.find(({ words }) => words === motivation.words);
}

const NOTICES: Record<Standing, (words: string) => Message> = {
  open: (words) => msg('odysseus-takes-up', 'Odysseus takes up again: “{words}”.', { words }),
  advanced: (words) => msg('odysseus-comes-step', 'Odysseus comes a step nearer: “{words}”.', { words }),
  fulfilled: (words) => msg('odysseus-what-he', 'Odysseus has what he sailed for: “{words}”.', { words }),
  'given-up': (words) => msg('odysseus-gives-up', 'Odysseus gives up: “{words}”.', { words }),
};

export function setStanding(tx: Transaction, id: string, standing: Standing): void {
  const odysseus = odysseusOf(tx.table);
  const motivations = odysseus.motivations.map((one) => (one.id === id ? { ...one, standing } : one));
  tx.put({ ...odysseus, motivations });
  tx.notice('crew', NOTICES[standing](motivations.find((one) => one.id === id)?.words ?? ''));
}
