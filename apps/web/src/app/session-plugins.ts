import { all } from '@wine-dark-sea/rules/core';
import { keepPlace } from '../features/alerts/place';
import { queueInvocations } from '../features/chronicle/Invocations';
import { watchWriters } from '../features/chronicle/writing';
import { animateReveals } from '../features/conflict/reveal-animation';
import { fetchCounter } from '../features/options/fetch-counter';
import { returnWhatIsTakenBack } from '../features/undo/taken-back';
import { keepWords } from '../features/unsent/unsent';
import { noteIslandsMet } from '../platform/met-islands';
import { letSleep, stayAwake } from '../platform/phone';
import type { SessionPlugin } from '../session/connection';
import type { Session } from '../session/session';
import { showToast } from '../ui/Toast';
import { verifyDraws } from '../widgets/dice/draw-verifier';
import { verifyRolls } from '../widgets/dice/roll-verifier';

function showNotices(session: Session): void {
  // A dialog hides the bar that tells of a delay.
  session.on('notice', (text, delay) => (!delay || document.querySelector('dialog[open]')) && showToast(text));
}

function keepAwake(session: Session): void {
  session.on('view', stayAwake);
  session.on('news', stayAwake);
  for (const type of ['click', 'visibilitychange'])
    document.addEventListener(type, stayAwake, { signal: session.signal });
  session.signal.addEventListener('abort', letSleep);
}

function noteIslands(session: Session): void {
  const note = () => noteIslandsMet(all(session.state.table, 'island').flatMap(({ source }) => source ?? []));
  session.on('view', note);
  session.on('news', (was) => was.table.island !== session.state.table.island && note());
}

/** The features that follow the table by themselves, whatever is on the screen. */
export const SESSION_PLUGINS: SessionPlugin[] = [
  showNotices,
  verifyRolls,
  verifyDraws,
  queueInvocations,
  returnWhatIsTakenBack,
  keepWords,
  animateReveals,
  keepPlace,
  watchWriters,
  keepAwake,
  noteIslands,
  fetchCounter,
];
