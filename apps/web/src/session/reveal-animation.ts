import type { Reveal } from '@wine-dark-sea/rules/model/records/conflict';
import { useTableStore } from './store';

/** The shields' animation in board.module.css is over by then. */
const UNVEILING_MS = 2100;

export function skipUnveiling(): void {
  useTableStore.setState({ unveiling: null });
}

/** Stages a reveal that has just happened. One that is found on connecting is simply shown. */
export function unveil(reveal: Reveal): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  useTableStore.setState({ unveiling: reveal });
  setTimeout(() => useTableStore.getState().unveiling === reveal && skipUnveiling(), UNVEILING_MS);
}
