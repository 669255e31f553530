import type { Conflict } from '@wine-dark-sea/rules/core';
import { checkRule, finishHold, letGo } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxWords } from '../../widgets/commands/story-box';
import { Mercy } from './Mercy';
import { Rescuers } from './Rescuers';

export function Hold({ conflict, look }: { conflict: Conflict; look: Look }) {
  const ctx = useRuleContext();
  const { text, drafts } = useBoxWords();
  const told = { args: { conflict: conflict.id, text }, drafts };
  return (
    <>
      {conflict.combat && <Mercy fight={conflict} look={look} />}
      {!conflict.combat && !checkRule(ctx, letGo, told.args) && (
        <div className="row">
          <CommandButton
            rule={finishHold}
            {...told}
            look={look}
            boxAsks={look === 'gold' ? t('How does it end?') : undefined}
          >
            {t('Finish it')}
          </CommandButton>
          <CommandButton rule={letGo} {...told}>
            {t('Let go')}
          </CommandButton>
        </div>
      )}
      <Rescuers conflict={conflict.id} />
    </>
  );
}
