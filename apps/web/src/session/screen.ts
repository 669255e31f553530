import { create } from 'zustand';

export type Tab = 'Table' | 'Crew' | 'Chronicle' | 'Chat' | 'Threads' | 'Notes' | 'More';

export type Overlay =
  | { kind: 'invite' }
  | { kind: 'seats' }
  | { kind: 'figures' }
  | { kind: 'options' }
  | { kind: 'chart' }
  | { kind: 'oracle' }
  | { kind: 'epic'; island?: string; searching?: boolean }
  | { kind: 'replay' }
  | { kind: 'rewind' }
  | { kind: 'withdraw'; entry: string }
  | { kind: 'safety' }
  | { kind: 'alerts' }
  | { kind: 'seat-link'; seat: string; secret: string }
  | { kind: 'sheet'; character: string };

type Screen = {
  /** A phone shows one of these. A desktop shows the table and the crew, beside one of the rest. */
  tab: Tab;
  overlay: Overlay | null;
  /** The stage's one line, for screen readers and for notifications. */
  announcement: string;
  /** The first entry that a returning player has not read, once they have asked to go there. */
  bookmark: string | null;
};

/** Whether the page shows one tab at a time. */
export const narrow = matchMedia('(width < 1000px)');

export const FIRST_SCREEN: Screen = { tab: 'Table', overlay: null, announcement: '', bookmark: null };

export const useScreen = create<Screen>(() => FIRST_SCREEN);

export function show(overlay: Overlay): void {
  useScreen.setState({ overlay });
}

export function closeOverlay(): void {
  useScreen.setState({ overlay: null });
}

export function openTab(tab: Tab): void {
  useScreen.setState({ tab, overlay: null });
  scrollTo(0, 0);
}
