import type { Refusal, Rule, RuleContext } from '@wine-dark-sea/rules/core';
import { seatsOf } from '@wine-dark-sea/rules/core';
import type { Said } from '@wine-dark-sea/rules/features';
import { isCommand, precheck, readTyped, rollInChat, say as sayInChat } from '@wine-dark-sea/rules/features';
import { useState } from 'react';
import { say, t } from '../../platform/language';
import { session, useDraft, useRuleContext } from '../../session';
import { showToast } from '../../ui/Toast';

type Utterance = { send(): unknown; refusal: Refusal | null };

export function utterance<Args extends object>(ctx: RuleContext, rule: Rule<Args>, args: NoInfer<Args>): Utterance {
  return { send: () => session().send(rule, args), refusal: precheck(ctx, rule, args) };
}

/** From either box, `/w Name` goes to the chat. */
function whisper(ctx: RuleContext, said: Said, as: string | null, to: string): Utterance {
  return 'dice' in said
    ? utterance(ctx, rollInChat, { dice: said.dice, to })
    : utterance(ctx, sayInChat, { text: said.text, as, to });
}

type Box = { name: 'story' | 'chat'; as: string | null; words(text: string): Utterance; dice(dice: string): Utterance };

/** What is typed in one of the two boxes. It empties at once, so that the next line can follow on a slow link. A line that is refused comes back. */
export function useLine({ name, as, words, dice }: Box) {
  const ctx = useRuleContext();
  const [typed, setTyped] = useDraft(name, '');
  // Half of a roll is always wrong, so its fault waits until it is sent.
  const [tried, setTried] = useState('');
  const { value, refusal } = readTyped(typed, seatsOf(ctx.table));
  const hearer = value?.to;
  const said =
    value && (hearer ? whisper(ctx, value, as, hearer.id) : 'dice' in value ? dice(value.dice) : words(value.text));
  const blocked = say(refusal ?? said?.refusal) ?? undefined;
  const shown = typed.trim() && (tried === typed || !isCommand(typed));
  return {
    typed,
    setTyped,
    hearer,
    /** What sending it would do, unless it is only words. */
    verb: value && 'dice' in value ? t('Roll') : hearer && t('Whisper'),
    blocked: shown || !typed.trim() ? blocked : null,
    fault: shown ? blocked : null,
    /** Returns whether it went. */
    send(): boolean {
      setTried(typed);
      if (blocked || !said) return false;
      said.send();
      if (hearer && name === 'story')
        showToast(t('Your whisper to {hearer} goes in the chat.', { hearer: hearer.name }));
      setTyped(null);
      return true;
    },
  };
}
