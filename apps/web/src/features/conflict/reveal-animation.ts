import type { Session } from '../../session/session';
import { useTableStore } from '../../session/store';

/** The shields' animation in board.module.css is over by then. */
const ANIMATION_MS = 2100;

export function skipRevealAnimation(): void {
  useTableStore.setState({ revealAnimation: null });
}

/** Stages a reveal that has just happened. One that is found on connecting is simply shown. */
export function animateReveals(session: Session): void {
  session.on('news', (_, { entries }) => {
    const reveal = entries.some(({ kind }) => kind === 'roll') && session.state.table.reveal.get('reveal');
    if (!reveal || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    session.store.setState({ revealAnimation: reveal });
    setTimeout(() => session.state.revealAnimation === reveal && skipRevealAnimation(), ANIMATION_MS);
  });
}
