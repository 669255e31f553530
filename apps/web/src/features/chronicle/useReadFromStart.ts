import { type Entry, isAlone, liveConflict } from '@wine-dark-sea/rules/core';
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { useTableStore } from '../../session';

/**
 * The Fates tell a lone player several things at once, which may be more than a phone can show. So whenever the `last` entry
 * changes, the story is brought to the first that is newly `told`, or to the landfall, and not to its end.
 */
export function useReadFromStart(
  told: readonly Entry[],
  last: string | undefined,
  log: RefObject<HTMLElement | null>,
): void {
  const step = useTableStore(({ table }) => isAlone(table) && (liveConflict(table)?.stage ?? 'between-rolls'));
  const seen = useRef<string>(undefined);
  const firstNew = useEffectEvent(() => {
    const known = told.findLastIndex(({ id }) => id === seen.current);
    const added = told.slice(known < 0 ? -1 : known + 1);
    seen.current = told.at(-1)?.id;
    return added.find(({ kind }) => kind === 'landfall') ?? added[0];
  });

  useEffect(() => {
    const view = log.current;
    if (!step || !last || !view) return;
    // The latest passage sticks to the top, so it is the entry before it that says where it begins.
    const before = view.querySelector(`[data-entry="${firstNew()?.id}"]`)?.previousElementSibling;
    // The card below may yet grow or shrink. Once the reader scrolls, the place is theirs.
    const observer = new ResizeObserver(() =>
      before
        ? view.scrollBy(0, before.getBoundingClientRect().bottom - view.getBoundingClientRect().top)
        : view.scrollTo(0, 0),
    );
    const reading = new AbortController();
    observer.observe(view);
    reading.signal.addEventListener('abort', () => observer.disconnect());
    for (const type of ['wheel', 'pointerdown', 'keydown']) view.addEventListener(type, () => reading.abort(), reading);
    return () => reading.abort();
  }, [step, last, log]);
}
