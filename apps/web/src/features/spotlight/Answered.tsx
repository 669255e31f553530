import { isByPost } from '@wine-dark-sea/rules/core';
import { hasMove, yieldSpotlight } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** Gives the spotlight up with nothing typed: at a table that talks, or by post to let it go round. */
export function Answered() {
  const ctx = useRuleContext();
  const byPost = isByPost(ctx.table);
  return (
    (hasMove(ctx, 'answer-question') || (byPost && hasMove(ctx, 'lead'))) && (
      <CommandButton rule={yieldSpotlight} args={{}}>
        {byPost ? t('Pass') : t('I said it aloud')}
      </CommandButton>
    )
  );
}
