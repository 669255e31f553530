import { readTyped } from '@wine-dark-sea/rules/features';
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { useDraft } from '../../session';

// There is one box, under the story. A step that needs words takes them from it, so nobody's typing ever has to move.

/** What the box asks for. With `send`, Enter does that in place of telling a passage. */
type Purpose = { example: string; send?(): void };

export const useBoxPurpose = create<{ purpose: Purpose | null }>(() => ({ purpose: null }));

export function useBoxFor(example: string | undefined, onSend?: () => void): void {
  const send = useEffectEvent(() => onSend?.());
  const sends = onSend !== undefined;
  useEffect(() => {
    if (!example) return;
    const purpose = { example, send: sends ? () => send() : undefined };
    useBoxPurpose.setState({ purpose });
    return () => useBoxPurpose.setState((now) => (now.purpose === purpose ? { purpose: null } : now));
  }, [example, sends]);
}

/** The words in the box, and the draft that they use up. A roll or a whisper is never taken. */
export function useBoxWords(): { text: string; drafts: string[] } {
  const [typed] = useDraft('story', '');
  const { value } = readTyped(typed, []);
  const text = value && 'text' in value ? value.text : '';
  return { text, drafts: text ? ['story'] : [] };
}
