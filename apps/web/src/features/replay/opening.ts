import { useEffect, useEffectEvent, useState } from 'react';
import { t } from '../../platform/language';
import { session, useTableStore } from '../../session';
import type { Moment } from './moments';

const PAGE = 250;
const RETRY_MS = 1500;

/** The moment at which the replay opens, with a note if it is not the one that was asked for. */
export type Opening = { at: number; note?: string };

const GONE = t('The moment in that link has been undone or withdrawn.');
const START: Opening = { at: 0, note: t('{gone} This is the start.', { gone: GONE }) };

/** The story as it reads has no place for a withdrawn entry, but the chronicle does, and can be paged back from it. */
async function nearestBefore(entry: string, indexOf: (entry: string) => number, signal: AbortSignal): Promise<Opening> {
  let before = entry;
  while (!signal.aborted) {
    const page = await session()
      .askForPage({ strand: 'story', before, size: PAGE })
      .catch(() => null);
    if (!page || (!page.ok && page.resend)) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    if (!page.ok) break;
    const found = page.entries.findLast(({ id }) => indexOf(id) >= 0);
    if (found) return { at: indexOf(found.id), note: t('{gone} This is the nearest before it.', { gone: GONE }) };
    if (!page.more || !page.entries[0]) break;
    before = page.entries[0].id;
  }
  return START;
}

/** Null until it is known. It is settled once, so the live table cannot move the viewer afterwards. */
export function useOpening(moments: readonly Moment[], entry: string | undefined): Opening | null {
  const [opening, setOpening] = useState<Opening | null>(entry ? null : { at: 0 });
  const wanted = useTableStore((state) => state.link === 'live') && !opening && moments.length > 0;
  const indexOf = useEffectEvent((id: string) => moments.findLastIndex((moment) => moment.entry.id === id));
  useEffect(() => {
    if (!wanted || !entry) return;
    const at = indexOf(entry);
    if (at >= 0) return setOpening({ at });
    const asking = new AbortController();
    void nearestBefore(entry, (id) => indexOf(id), asking.signal).then(
      (nearest) => asking.signal.aborted || setOpening(nearest),
    );
    return () => asking.abort();
  }, [wanted, entry]);
  return opening;
}
