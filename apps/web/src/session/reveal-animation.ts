import type { Reveal } from '@wine-dark-sea/rules/core';
import { useTableStore } from './store';

/** The shields' animation in board.module.css is over by then. */
const UNVEILING_MS = 2100;

export function skipRevealAnimation(): void {
  useTableStore.setState({ revealAnimation: null });
}

/** Stages a reveal that has just happened. One that is found on connecting is simply shown. */
export function animateReveal(reveal: Reveal): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  useTableStore.setState({ revealAnimation: reveal });
  setTimeout(() => useTableStore.getState().revealAnimation === reveal && skipRevealAnimation(), UNVEILING_MS);
}
