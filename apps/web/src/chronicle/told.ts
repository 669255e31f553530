import type { Entry } from '@wine-dark-sea/rules/chronicle/entries';
import { useTableStore } from '../table/store';

/** The entries so far, less any that would give away a roll whose shields are still lifting. */
export function useEntries(): Entry[] {
  const entries = useTableStore((state) => state.entries);
  const roll = useTableStore((state) => state.unveiling?.roll);
  const spoiler = roll ? entries.findLastIndex((entry) => entry.kind === 'roll' && entry.roll === roll) : -1;
  return spoiler < 0 ? entries : entries.slice(0, spoiler);
}
