import { isCommand } from '@wine-dark-sea/rules/features';
import { create } from 'zustand';
import type { Session } from '../../session';
import { session } from '../../session';

const SAID_EVERY_MS = 2500;
const SHOWN_FOR_MS = 5000;

/** The seats that are typing for the story, each with the timer that will take it off. */
export const useWriters = create<Record<string, number>>(() => ({}));

function stop(seat: string): void {
  const { [seat]: timer, ...others } = useWriters.getState();
  clearTimeout(timer);
  if (timer) useWriters.setState(others, true);
}

export function watchWriters(session: Session): void {
  session.on('writing', (seat) => {
    if (seat === session.state.seat) return;
    clearTimeout(useWriters.getState()[seat]);
    useWriters.setState({ [seat]: window.setTimeout(() => stop(seat), SHOWN_FOR_MS) });
  });
  session.on('news', (_, { entries }) => {
    for (const entry of entries) if (entry.kind === 'passage' || entry.kind === 'question') stop(entry.seat);
  });
}

let saidAt = Number.NEGATIVE_INFINITY;

/** Nobody is told of a whisper or a roll that is being typed. */
export function noteTyping(typed: string): void {
  if (!typed.trim() || isCommand(typed) || performance.now() - saidAt < SAID_EVERY_MS) return;
  saidAt = performance.now();
  session().sayWriting();
}
