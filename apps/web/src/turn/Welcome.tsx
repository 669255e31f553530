import { useEffect, useState } from 'react';
import { onDemand } from '../loading/onDemand';
import { allDrafts, writeDraft } from '../table/drafts';
import { useTableStore } from '../table/store';

const Recap = onDemand('The recap', () => import('./Recap').then((code) => code.default));

/** Someone who looks away for less than this has not been away. */
const AWAY_MS = 60_000;

type Mark = { entry: string; at: number };

function isMark(value: unknown): value is Mark {
  return typeof value === 'object' && value !== null && 'entry' in value && 'at' in value;
}

/** Keeps this browser's place in the story while the table is in view, and offers a recap after an absence. */
export function Welcome() {
  const [since, setSince] = useState<string | null>(null);
  useEffect(() => {
    let present = false;
    let noted: string | undefined;
    function look(leaving = false): void {
      const { link, story } = useTableStore.getState();
      const [was, entry, mark] = [present, story.entries.at(-1)?.id, allDrafts().place];
      present = !leaving && link === 'live' && !document.hidden;
      if (!entry || (!was && !present) || (was && present && entry === noted)) return;
      if (!was && isMark(mark) && mark.entry !== entry && Date.now() - mark.at > AWAY_MS) {
        setSince((earlier) => earlier ?? mark.entry);
      }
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
  return since && <Recap key={since} since={since} onClose={() => setSince(null)} />;
}
