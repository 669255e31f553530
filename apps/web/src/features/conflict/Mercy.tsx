import { type Conflict, isDoomed, need } from '@wine-dark-sea/rules/core';
import { checkRule, finishHold, letGo, plead, ransom } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxFor, useBoxWords } from '../../widgets/commands/story-box';

function Plea({ fight, look }: { fight: Conflict; look: Look }) {
  const { text, drafts } = useBoxWords();
  return (
    <div className="row">
      <CommandButton
        rule={plead}
        args={{ conflict: fight.id, pleads: true, text }}
        drafts={drafts}
        look={look}
        boxAsks={look === 'gold' ? t('What is the plea?') : undefined}
      >
        {t('Plead')}
      </CommandButton>
      <CommandButton rule={plead} args={{ conflict: fight.id, pleads: false, text: '' }}>
        {t('Keep silent')}
      </CommandButton>
    </div>
  );
}

/** None of the three is gold: the choice is the victor's own. */
function VictorsChoice({ fight }: { fight: Conflict }) {
  const { text, drafts } = useBoxWords();
  const divine = need(useRuleContext().table, 'character', fight.resisting.character).status === 'divine';
  const told = { args: { conflict: fight.id, text }, drafts };
  useBoxFor(fight.pleaded ? t('The mercy, the terms, or the blow') : undefined);
  return (
    <div className="row">
      <CommandButton rule={letGo} {...told}>
        {t('Spare')}
      </CommandButton>
      <CommandButton rule={ransom} {...told}>
        {t('Ransom')}
      </CommandButton>
      <CommandButton rule={finishHold} {...told} look="danger">
        {divine ? t('Drive off') : t('Slay')}
      </CommandButton>
    </div>
  );
}

/** A fight that has left one side at the other's mercy. */
export function Mercy({ fight, look }: { fight: Conflict; look: Look }) {
  const ctx = useRuleContext();
  const loser = need(ctx.table, 'character', fight.resisting.character);
  return (
    <>
      {isDoomed(loser) && (
        <p className="warning small">
          {t('{loser} has no points left, and meets their fate whatever is chosen.', { loser: loser.name })}
        </p>
      )}
      {!checkRule(ctx, plead, { conflict: fight.id, pleads: true, text: '' }) && <Plea fight={fight} look={look} />}
      {!checkRule(ctx, letGo, { conflict: fight.id }) && <VictorsChoice fight={fight} />}
    </>
  );
}
