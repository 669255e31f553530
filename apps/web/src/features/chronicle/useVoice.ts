import type { Character } from '@wine-dark-sea/rules/core';
import { inPort, isAlone, isGm, mainCharacterOf } from '@wine-dark-sea/rules/core';
import { speakersOf } from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';

export const NARRATOR = 'narrator';

/** Whom this player speaks as in the story. Until they choose, that is their own character, and for the GM the narrator. */
export function useVoice(): [speaker: Character | undefined, choose: (voice: string) => void] {
  const ctx = useRuleContext();
  const [voice, setVoice] = useDraft('story-voice', '');
  const { table, actor } = ctx;
  const narrates = voice === NARRATOR || inPort(table) || (isGm(ctx) && !isAlone(table));
  const chosen = speakersOf(ctx).find(({ id }) => id === voice);
  return [chosen ?? (narrates ? undefined : mainCharacterOf(table, actor)), setVoice];
}
