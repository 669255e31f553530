import { need } from '@wine-dark-sea/rules/core';
import { hasMove, isCommand, movesOf, rollInStory, speakersOf, tell } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { t } from '../../platform/language';
import { useRuleContext, useScreen } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, ProseField } from '../../ui/fields';
import { useBoxPurpose } from '../../widgets/commands/story-box';
import { Avatar } from '../pictures/Avatar';
import { LineNotes } from './LineNotes';
import css from './story.module.css';
import { useLine, utterance } from './useLine';
import { NARRATOR, useVoice } from './useVoice';
import { noteTyping } from './writing';

function showLatest(): void {
  document.querySelector('main [role="log"]')?.scrollTo(0, 0);
}

/** The one box under the story. `children` are the other things that its words can be made into. */
export function StoryBox({ children }: { children: ReactNode }) {
  const ctx = useRuleContext();
  const { purpose } = useBoxPurpose();
  const [speaker, setVoice] = useVoice();
  const as = speaker?.id ?? null;
  const line = useLine({
    name: 'story',
    as,
    words: (text) => utterance(ctx, tell, { text, as }),
    dice: (dice) => utterance(ctx, rollInStory, { dice }),
  });
  const composing = useScreen((screen) => screen.composing !== null);
  if (!ctx.table.seat.has(ctx.actor) || (need(ctx.table, 'voyage').phase === 'ended' && !purpose)) return null;

  const taken = (purpose?.send || composing) && !line.verb && !isCommand(line.typed);
  const typed = line.typed.trim() !== '';
  const leads =
    !purpose &&
    (hasMove(ctx, 'answer-question')
      ? movesOf(ctx)[0]?.task === 'answer-question'
      : typed && movesOf(ctx).length === 0 && ctx.table.pause.size === 0);
  const voices = [
    { value: NARRATOR, label: t('As narrator') },
    ...speakersOf(ctx).map(({ id, name }) => ({ value: id, label: t('As {name}', { name }) })),
  ];
  return (
    <form
      className={css.box}
      data-whisper={line.hearer !== undefined}
      data-typed={typed}
      onSubmit={(event) => {
        event.preventDefault();
        if (taken) purpose?.send?.();
        else if (line.send()) showLatest();
      }}
    >
      <div className={css.voice} title={t('Speak as someone else')}>
        <Avatar character={purpose?.send ? undefined : speaker?.id} />
        <Choice label={t('Speak as')} unlabelled value={as ?? NARRATOR} options={voices} onChange={setVoice} />
      </div>
      <ProseField
        label={t('Add to the story')}
        unlabelled
        brief
        enterSends
        example={
          purpose?.example ??
          (speaker ? t('What does {speaker} say or do?', { speaker: speaker.name }) : t('What happens next?'))
        }
        value={line.typed}
        onChange={(text) => {
          line.setTyped(text);
          noteTyping(text);
        }}
      />
      <div className={css.tools} hidden={Boolean(taken)}>
        <Button type="submit" look={leads ? 'gold' : 'plain'} blocked={line.blocked}>
          {line.verb ?? t('Tell it')}
        </Button>
        {children}
      </div>
      {!taken && <LineNotes line={line} />}
    </form>
  );
}
