import { type ResolvedEntry, resolveEdits } from '@wine-dark-sea/rules/core';
import { useMemo } from 'react';
import { useTableStore } from './store';

/** The story as it stands, less anything that would give away a roll whose shields are still lifting. */
export function useEntries(): ResolvedEntry[] {
  const entries = useTableStore((state) => state.story.entries);
  const roll = useTableStore((state) => state.revealAnimation?.roll);
  const spoiler = roll ? entries.findLastIndex((entry) => entry.kind === 'roll' && entry.roll === roll) : -1;
  return useMemo(() => resolveEdits(spoiler < 0 ? entries : entries.slice(0, spoiler)), [entries, spoiler]);
}
