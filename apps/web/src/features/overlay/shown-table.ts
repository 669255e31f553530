import type { Table } from '@wine-dark-sea/rules/core';
import { useTableStore } from '../../session';
import { useHeldDuringReveal } from '../book/useHeldDuringReveal';

/** The table, as it was before any roll whose shields are still lifting. */
export function useShownTable(): Table {
  const table = useTableStore((state) => state.table);
  return useHeldDuringReveal(table) ?? table;
}

export function usePaused(): boolean {
  return useTableStore(({ table }) => table.pause.size > 0);
}
