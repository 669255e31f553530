import type { Page } from '@wine-dark-sea/protocol/socket';
import { type Entry, type ResolvedEntry, resolveEdits, type Table } from '@wine-dark-sea/rules/core';
import { withoutErased } from '@wine-dark-sea/rules/features';
import { useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { LOCALE, say, t } from '../../platform/language';
import { session } from '../../session/connection';
import { joinedOn } from '../../session/pages';
import { useTableStore } from '../../session/store';
import { nextPageSize } from './page-size';
import { useHeldDuringReveal } from './useHeldDuringReveal';

const RETRY_MS = 1500;
const FIRST_PAGE = 50;

/** The story from its first entry, as last fetched. It serves for as long as it joins on to what the table holds. */
const useFetched = create<{ entries: readonly Entry[] }>(() => ({ entries: [] }));

function joined(fetched: readonly Entry[], latest: Page): readonly Entry[] | null {
  return latest.more ? joinedOn(fetched, latest) : latest.entries;
}

// Erased words go from this copy too.
useTableStore.subscribe(({ story, table }, was) => {
  const { entries } = useFetched.getState();
  if (story !== was.story && entries.length)
    useFetched.setState({ entries: withoutErased(joined(entries, story) ?? [], table) });
});

/** Pages back from what the table holds, so that nothing arrives here before the table has heard of it. */
async function fetchStory(signal: AbortSignal, onCount: (count: number) => void): Promise<string | null> {
  let { entries, more } = useTableStore.getState().story;
  let size = FIRST_PAGE;
  while (more && !signal.aborted) {
    const began = performance.now();
    const page = await session()
      .askForPage({ strand: 'story', before: entries[0]?.id ?? null, size })
      .catch(() => null);
    size = nextPageSize(size, page ? performance.now() - began : Number.POSITIVE_INFINITY);
    if (page?.ok) {
      entries = [...page.entries, ...entries];
      more = page.more;
      onCount(entries.length);
    } else if (page && !page.resend) return say(page);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (!signal.aborted) useFetched.setState({ entries });
  return null;
}

export type Voyage = { table: Table; story: ResolvedEntry[] };

/** The whole story as it stands, with the table that goes with it. Until it is here, `waiting` says why not. */
export function useVoyage(): { voyage: Voyage | null; waiting: string } {
  const table = useTableStore((state) => state.table);
  const latest = useTableStore((state) => state.story);
  const live = useTableStore((state) => state.link === 'live');
  const fetched = useFetched((state) => state.entries);
  const [progress, setProgress] = useState(t('Gathering the story…'));

  const story = useMemo(() => {
    const entries = joined(fetched, latest);
    return entries && resolveEdits(entries);
  }, [fetched, latest]);

  const wanted = story === null && live;
  useEffect(() => {
    if (!wanted) return;
    const asking = new AbortController();
    const onCount = (count: number) =>
      setProgress(t('Gathering the story: {count} entries so far…', { count: count.toLocaleString(LOCALE) }));
    void fetchStory(asking.signal, onCount).then(
      (reason) => reason && setProgress(t('The story could not be fetched. {reason}', { reason })),
    );
    return () => asking.abort();
  }, [wanted]);

  const voyage = useHeldDuringReveal(useMemo(() => story && { table, story }, [table, story]));
  if (story) return { voyage, waiting: t('The shields are lifting…') };
  return { voyage, waiting: live ? progress : t('The connection is lost. The story will come when it is back.') };
}
