import { type Conflict, need } from '@wine-dark-sea/rules/core';
import { canCheatDeath, faceDeath, hasMove } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { fateOf } from '../../text/scores';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import { RuleLink } from '../../widgets/reference/Reference';
import { Step } from '../../widgets/stage/Step';

export function FaceDeath({ fight }: { fight: Conflict }) {
  const ctx = useRuleContext();
  const victim = need(ctx.table, 'character', fight.resisting.character);
  if (victim.type === 'figure' || !hasMove(ctx, 'face-death')) return null;
  return (
    <>
      <DantesPrice character={victim.id} mortality={1} />
      <CommandButton
        rule={faceDeath}
        args={{ conflict: fight.id, cheats: true }}
        look={canCheatDeath(victim) ? 'gold' : 'plain'}
      >
        {t('Cheat death')}
      </CommandButton>
      <CommandButton
        rule={faceDeath}
        args={{ conflict: fight.id, cheats: false }}
        look="danger"
        confirm={{ question: t('Let death come?'), warning: `${fateOf(victim, 'mortality')}.`, yes: t('Let it come') }}
      >
        {t('Accept death')}
      </CommandButton>
    </>
  );
}

/** The victor has shown no mercy, and the loser may yet escape. */
export function Slaying({ fight }: { fight: Conflict }) {
  const ctx = useRuleContext();
  const { name } = need(ctx.table, 'character', fight.active.character);
  return (
    <Step
      above={t('No mercy')}
      title={t('{name} {name, select, many {strike} other {strikes}} to kill', { name })}
      footer={<FaceDeath fight={fight} />}
    >
      <p className="muted">{t('That is death, unless a god is paid for an escape, with a wound.')}</p>
      <div className="row">
        <RuleLink topic="Cheating death">{t('How death is cheated')}</RuleLink>
      </div>
    </Step>
  );
}
