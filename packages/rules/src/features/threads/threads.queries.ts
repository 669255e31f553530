import { all, byOrder, type Table } from '../../engine';
import type { Thread } from '../../model';

export const MAX_THREADS = 200;

/** Oldest first, the closed included. */
export function threadsOf(table: Table): Thread[] {
  return all(table, 'thread').sort(byOrder);
}

export function openThreads(table: Table): Thread[] {
  return threadsOf(table).filter(({ closed }) => closed === null);
}

export const CALLED = { oath: 'an oath', curse: 'a curse', debt: 'a debt', enemy: 'an enemy' };
