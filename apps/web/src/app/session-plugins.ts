import { queueInvocations } from '../features/chronicle/Invocations';
import { animateReveals } from '../features/conflict/reveal-animation';
import { returnWhatIsTakenBack } from '../features/undo/taken-back';
import { keepWords } from '../features/unsent/unsent';
import type { SessionPlugin } from '../session/connection';
import type { Session } from '../session/session';
import { showToast } from '../ui/Toast';
import { verifyDraws } from '../widgets/dice/draw-verifier';
import { verifyRolls } from '../widgets/dice/roll-verifier';

function showNotices(session: Session): void {
  // A dialog hides the bar that tells of a delay.
  session.on('notice', (text, delay) => (!delay || document.querySelector('dialog[open]')) && showToast(text));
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
];
