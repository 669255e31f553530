import { create } from 'zustand';

export type Tab = 'Table' | 'Crew' | 'Chronicle' | 'Notes';

export type Overlay =
  | { kind: 'invite' }
  | { kind: 'seats' }
  | { kind: 'figures' }
  | { kind: 'options' }
  | { kind: 'seat-link'; seat: string; secret: string }
  | { kind: 'sheet'; character: string };

type Screen = {
  /** A phone shows one of these. A desktop shows all but one of the chronicle and the notes. */
  tab: Tab;
  overlay: Overlay | null;
  /** The stage's one line, for screen readers and for the other tabs. */
  prompt: string;
  yourMove: boolean;
};

export const FIRST_SCREEN: Screen = { tab: 'Table', overlay: null, prompt: '', yourMove: false };

export const useScreen = create<Screen>(() => FIRST_SCREEN);

export function show(overlay: Overlay): void {
  useScreen.setState({ overlay });
}

export function closeOverlay(): void {
  useScreen.setState({ overlay: null });
}
