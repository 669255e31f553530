import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';

// Another player's move can take a field off the page in the middle of a word. The keys that follow would go nowhere.

type Write = (text: string) => void;
export type Interrupted = { text: string; caret: number; write: Write };

/** Someone who has typed nothing for this long will look up before going on. */
const TYPING_MS = 4000;

export const useInterrupted = create<{ words: Interrupted | null }>(() => ({ words: null }));

let typing: { field: EventTarget | null; at: number; moved?: Write } | null = null;

export function watchTyping(): void {
  function note(event: Event): void {
    if (event.type === 'input') typing = { field: event.target, at: performance.now() };
    // After any of the others, a field that goes was sent or closed on purpose.
    else if (!(event instanceof KeyboardEvent) || event.key === 'Escape') typing = null;
  }
  for (const type of ['input', 'submit', 'pointerdown', 'popstate', 'keydown']) addEventListener(type, note, true);
}

/** The field in which someone is typing, or is about to. */
export function fieldInUse(): HTMLInputElement | HTMLTextAreaElement | null {
  return document.querySelector('textarea:focus, input:not([type="checkbox"], [type="radio"], [type="range"]):focus');
}

/** Says that these words are now kept elsewhere, in case they are the ones being typed. */
export function followWords(text: string, moved: Write): void {
  const { words } = useInterrupted.getState();
  if (words?.text.trim() === text) useInterrupted.setState({ words: { ...words, write: moved } });
  else if (typing && fieldInUse()?.value.trim() === text) typing.moved = moved;
}

/** Gives a field's ref. If the field goes while it is being typed in, the typing carries on through `onChange`. */
export function useUninterrupted<Field extends HTMLInputElement | HTMLTextAreaElement>(onChange: Write) {
  const ref = useRef<Field>(null);
  const latest = useEffectEvent(() => onChange);
  useLayoutEffect(() => {
    const field = ref.current;
    return () => {
      if (!field?.value || typing?.field !== field || document.activeElement !== field) return;
      if (performance.now() - typing.at > TYPING_MS) return;
      const caret = field.selectionEnd ?? field.value.length;
      useInterrupted.setState({ words: { text: field.value, caret, write: typing.moved ?? latest() } });
    };
  }, []);
  return ref;
}
