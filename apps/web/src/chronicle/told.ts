import type { Entry } from '@wine-dark-sea/rules/chronicle/entries';
import { useMemo } from 'react';
import { useTableStore } from '../table/store';

/** A death's latest invocation takes the place of its first. */
function mended(entries: Entry[]): Entry[] {
  const latest = new Map(
    entries.flatMap((entry) => (entry.kind === 'invocation' ? [[entry.death, entry] as const] : [])),
  );
  return entries.flatMap((entry) => {
    if (entry.kind !== 'invocation') return entry;
    const words = latest.get(entry.death) ?? [];
    latest.delete(entry.death);
    return words;
  });
}

/** The entries so far, less any that would give away a roll whose shields are still lifting. */
export function useEntries(): Entry[] {
  const entries = useTableStore((state) => state.entries);
  const roll = useTableStore((state) => state.unveiling?.roll);
  const spoiler = roll ? entries.findLastIndex((entry) => entry.kind === 'roll' && entry.roll === roll) : -1;
  return useMemo(() => mended(spoiler < 0 ? entries : entries.slice(0, spoiler)), [entries, spoiler]);
}
