import { lockIn, ownHand } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { pendingOf } from '../../session/pending';
import { useRuleContext, useTableStore } from '../../session/store';
import type { Prompt } from '../../text/prompts';
import { promptOf } from '../../text/prompts';
import { hasLostContribution } from '../dice/contributions';

/** The rules' prompt, unless this browser is a step ahead of the table or a step behind it. */
export function usePrompt(): Prompt {
  const ctx = useRuleContext();
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  const locking = useTableStore(({ outbox }) => pendingOf(outbox, lockIn).length > 0);
  const prompt = promptOf(ctx);
  if (ctx.table.pause.size > 0) return prompt;
  if (lifting) return { yours: false, text: t('The shields lift…') };
  if (locking && ownHand(ctx)?.placement === null) return { yours: false, text: t('Sending your dice…') };
  if (!hasLostContribution(ctx)) return prompt;
  const text = t(
    'The dice are waiting for the browser in which you said ready. If that has gone, start the roll over.',
  );
  return { yours: false, text };
}
