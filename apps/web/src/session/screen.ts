import { create } from 'zustand';

export type Tab = 'story' | 'crew' | 'chat' | 'more';

export type Overlay =
  | { kind: 'invite' }
  | { kind: 'menu' }
  | { kind: 'seats' }
  | { kind: 'settings' }
  | { kind: 'notes' }
  | { kind: 'threads' }
  | { kind: 'tv' }
  | { kind: 'plan' }
  | { kind: 'emblem'; subject: string }
  | { kind: 'figures' }
  | { kind: 'options' }
  | { kind: 'chart' }
  | { kind: 'oracle' }
  | { kind: 'ask' }
  | { kind: 'islands' }
  | { kind: 'epic'; island?: string; searching?: boolean }
  | { kind: 'replay'; entry?: string }
  | { kind: 'rewind' }
  | { kind: 'withdraw'; entry: string }
  | { kind: 'safety' }
  | { kind: 'alerts' }
  | { kind: 'pace' }
  | { kind: 'seat-link'; seat: string; secret: string }
  | { kind: 'sheet'; character: string };

type Screen = {
  /** A phone shows one of these. A desktop shows the first three together. */
  tab: Tab;
  overlay: Overlay | null;
  /** What the words in the story's box are being made into. */
  composing: 'conflict' | 'question' | null;
  /** A table that is about to be opened in order to invite a friend to it. */
  inviteAt?: string;
  /** The stage's one line, for screen readers and for notifications. */
  announcement: string;
  /** The first entry that a returning player had not read, and when they were last here. */
  unread: { first: string; since: number } | null;
};

/** Whether the page shows one tab at a time. */
// In em, as every breakpoint is, so that large text gets the narrow layout too.
export const narrow = matchMedia('(width < 62.5em)');

export const FIRST_SCREEN: Screen = { tab: 'story', overlay: null, composing: null, announcement: '', unread: null };

export const useScreen = create<Screen>(() => FIRST_SCREEN);

export function show(overlay: Overlay): void {
  useScreen.setState({ overlay });
}

export function closeOverlay(): void {
  useScreen.setState({ overlay: null });
}

export function openTab(tab: Tab): void {
  useScreen.setState({ tab, overlay: null });
}

export function compose(composing: Screen['composing']): void {
  useScreen.setState({ composing });
}
