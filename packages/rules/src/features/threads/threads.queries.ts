import { all, byOrder, type Table } from '../../engine';
import { msg } from '../../lib';
import type { Thread } from '../../model';

export const MAX_THREADS = 200;

/** Oldest first, the closed included. */
export function threadsOf(table: Table): Thread[] {
  return all(table, 'thread').sort(byOrder);
}

export function openThreads(table: Table): Thread[] {
  return threadsOf(table).filter(({ closed }) => closed === null);
}

export const CALLED = {
  oath: msg('oath', 'an oath'),
  curse: msg('curse', 'a curse'),
  debt: msg('debt', 'a debt'),
  enemy: msg('enemy', 'an enemy'),
};
