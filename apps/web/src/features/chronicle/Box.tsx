import { type Refusal, type Rule, type RuleContext, seatsOf } from '@wine-dark-sea/rules/core';
import { isCommand, precheck, readTyped, rollInChat, type Said, say, speakersOf } from '@wine-dark-sea/rules/features';
import { type ReactNode, useState } from 'react';
import { session, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, ProseField } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import css from './talk.module.css';

type Utterance = { send(): unknown; refusal: Refusal | null };

export function utterance<Args extends object>(ctx: RuleContext, rule: Rule<Args>, args: NoInfer<Args>): Utterance {
  return { send: () => session().send(rule, args), refusal: precheck(ctx, rule, args) };
}

/** From either box, `/w Name` goes to the chat. */
function whisper(ctx: RuleContext, said: Said, as: string | null, to: string): Utterance {
  return 'dice' in said
    ? utterance(ctx, rollInChat, { dice: said.dice, to })
    : utterance(ctx, say, { text: said.text, as, to });
}

type Props = {
  /** The key of its draft. */
  name: 'story' | 'chat';
  label: string;
  example: string;
  submit: string;
  words(text: string, as: string | null): Utterance;
  dice(dice: string): Utterance;
  whispering?: boolean;
  onSent(): void;
  /** Other choices, beside that of a voice. */
  children?: ReactNode;
};

/** The box empties at once, so that the next line can follow on a slow link. A line that is refused comes back to it. */
export function Box({ name, label, example, submit, words, dice, whispering, onSent, children }: Props) {
  const ctx = useRuleContext();
  const [typed, setTyped] = useDraft(name, '');
  const [voice, setVoice] = useDraft(`${name}-voice`, '');
  // Half of a roll is always wrong, so its fault waits until it is sent.
  const [tried, setTried] = useState('');
  const speakers = speakersOf(ctx);
  const as = speakers.find(({ id }) => id === voice)?.id ?? null;
  const { value, refusal } = readTyped(typed, seatsOf(ctx.table));
  const hearer = value?.to;
  const said =
    value && (hearer ? whisper(ctx, value, as, hearer.id) : 'dice' in value ? dice(value.dice) : words(value.text, as));
  const blocked = (refusal ?? said?.refusal)?.reason;
  const shown = typed.trim() && (tried === typed || !isCommand(typed));
  return (
    <form
      className={css.box}
      data-whisper={whispering || hearer !== undefined}
      onSubmit={(event) => {
        event.preventDefault();
        setTried(typed);
        if (blocked || !said) return;
        said.send();
        if (hearer && name === 'story') showToast(`Your whisper to ${hearer.name} goes in the chat.`);
        setTyped(null);
        onSent();
      }}
    >
      <div className={css.voices}>
        {speakers.length > 0 && (
          <Choice
            label="Speak as"
            unlabelled
            value={as ?? ''}
            options={[
              { value: '', label: name === 'story' ? 'As narrator' : 'As yourself' },
              ...speakers.map(({ id, name }) => ({ value: id, label: `As ${name}` })),
            ]}
            onChange={setVoice}
          />
        )}
        {children}
      </div>
      <ProseField label={label} unlabelled brief enterSends example={example} value={typed} onChange={setTyped} />
      <Button type="submit" blocked={shown || !typed.trim() ? blocked : null}>
        {value && 'dice' in value ? 'Roll' : hearer ? 'Whisper' : submit}
      </Button>
      {hearer && (
        <p role="status" className="wanderlust small">
          Only for <bdi>{hearer.name}</bdi>
        </p>
      )}
      {blocked && shown && (
        <p role="alert" className="warning small">
          {blocked}
        </p>
      )}
    </form>
  );
}
