import type { Bookmark } from '@wine-dark-sea/protocol/socket';
import { DAY_SECONDS, isByPost, resolveEdits } from '@wine-dark-sea/rules/core';
import { allDrafts, type Session, useScreen, writeDraft } from '../../session';
import { playReveal } from '../conflict/reveal-animation';

/** Someone who looks away, or is cut off, for less than this has not been away. */
const AWAY_MS = 60_000;
/** After so long, a player is reminded of what they had already read. */
const LONG_BREAK_MS = { live: 6 * 3_600_000, byPost: 4000 * DAY_SECONDS };
/** The server hears of a reader's place this long after it moves, and when they leave. */
const TELL_MS = 3000;

function isBookmark(value: unknown): value is Bookmark {
  return typeof value === 'object' && value !== null && 'entry' in value && 'at' in value;
}

/** Marks what is new since the further of this browser's place and the seat's, and plays the last reveal in it. */
async function welcome(session: Session, opening: boolean): Promise<void> {
  const indexOf = (entry: string) => session.state.story.entries.findIndex(({ id }) => id === entry);
  const marks = [allDrafts().place, session.state.bookmark].filter(isBookmark);
  const mark = marks.sort((a, b) => indexOf(a.entry) - indexOf(b.entry) || a.at - b.at).at(-1);
  const since = Math.max(...marks.map(({ at }) => at));
  if (!mark || (!opening && Date.now() - since < AWAY_MS)) return;
  if (Date.now() - since > LONG_BREAK_MS[isByPost(session.state.table) ? 'byPost' : 'live'])
    writeDraft('recap', { until: mark.entry });

  const missed = () => resolveEdits(session.state.story.entries.slice(indexOf(mark.entry) + 1));
  const roll = missed().findLast((entry) => entry.kind === 'roll');
  if (roll && session.state.table.pause.size === 0) playReveal(session, roll);
  await session.readBackUntil(() => indexOf(mark.entry) >= 0);
  const [first] = indexOf(mark.entry) < 0 ? [] : missed();
  if (first && !session.signal.aborted) useScreen.setState({ unread: { first: first.id, since } });
}

/** Keeps a reader's place in the story while the table is in view, in this browser and with their seat. */
export function keepPlace(session: Session): void {
  let [present, opening] = [false, true];
  let noted: string | undefined;
  let telling: ReturnType<typeof setTimeout> | undefined;

  function tell(): void {
    clearTimeout(telling);
    telling = undefined;
    if (noted) session.markRead(noted);
  }

  function look(leaving = false): void {
    const { link, story } = session.state;
    const [was, entry] = [present, story.entries.at(-1)?.id];
    present = !leaving && link === 'live' && !document.hidden;
    if (!entry || (was === present && (!present || entry === noted))) return;
    if (!was) void welcome(session, opening);
    [opening, noted] = [false, entry];
    writeDraft('place', { entry, at: Date.now() });
    if (present) telling ??= setTimeout(tell, TELL_MS);
    else tell();
  }

  const { signal } = session;
  document.addEventListener('visibilitychange', () => look(), { signal });
  addEventListener('pagehide', () => look(true), { signal });
  const unsubscribe = session.store.subscribe(() => look());
  signal.addEventListener('abort', () => {
    unsubscribe();
    look(true);
  });
}
