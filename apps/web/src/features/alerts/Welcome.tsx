import { useEffect } from 'react';
import { allDrafts, useDraft, useTableStore, writeDraft } from '../../session';
import { onDemand } from '../../ui/onDemand';
import type { Absence } from './summary';

const Recap = onDemand('The recap', () => import('./Recap'));

/** Someone who looks away for less than this has not been away. */
const AWAY_MS = 60_000;

type Mark = { entry: string; at: number };

function isMark(value: unknown): value is Mark {
  return typeof value === 'object' && value !== null && 'entry' in value && 'at' in value;
}

/** A recap that is still unread grows to cover a second absence. */
function offerRecap(absence: Absence): void {
  const unread = allDrafts().recap;
  writeDraft('recap', { ...absence, ...(unread ?? {}), until: absence.until });
}

/** Keeps this browser's place in the story while the table is in view, and offers a recap after an absence. */
export function Welcome() {
  const [absence, setAbsence] = useDraft<Absence | null>('recap', null);
  useEffect(() => {
    let present = false;
    let noted: string | undefined;
    function look(leaving = false): void {
      const { link, story } = useTableStore.getState();
      const [was, entry, mark] = [present, story.entries.at(-1)?.id, allDrafts().place];
      present = !leaving && link === 'live' && !document.hidden;
      if (!entry || (!was && !present) || (was && present && entry === noted)) return;
      // Someone who opens the table again is reminded even if nobody has played on.
      if (!was && isMark(mark) && (mark.entry !== entry || !noted) && Date.now() - mark.at > AWAY_MS)
        offerRecap({ since: mark.entry, until: entry });
      noted = entry;
      writeDraft('place', { entry, at: Date.now() });
    }
    const watching = new AbortController();
    document.addEventListener('visibilitychange', () => look(), watching);
    addEventListener('pagehide', () => look(true), watching);
    const unsubscribe = useTableStore.subscribe(() => look());
    look();
    return () => {
      look(true);
      watching.abort();
      unsubscribe();
    };
  }, []);
  return absence && <Recap key={absence.until} {...absence} onClose={() => setAbsence(null)} />;
}
