import { type Entrant, endFeat, type Feat, faceDeathsDoor, markFailure } from '@wine-dark-sea/rules/feats';
import { canCheatDeath, checkRule, hasMove } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { compose, useDraft, useRuleContext, writeDraft } from '../../session';
import { fateOf } from '../../text/scores';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import { blowsAfter, PLAN } from './plan';

export function DeathsDoor({ feat: { contest, door } }: { feat: Feat }) {
  const ctx = useRuleContext();
  const victim = door && ctx.table.character.get(door.character);
  if (!victim || victim.type === 'figure' || !hasMove(ctx, 'face-death')) return null;
  const args = { contest, character: victim.id };
  return (
    <>
      <DantesPrice character={victim.id} mortality={1} />
      <CommandButton
        rule={faceDeathsDoor}
        args={{ ...args, cheats: true }}
        look={canCheatDeath(victim) ? 'gold' : 'plain'}
      >
        {t('Cheat death')}
      </CommandButton>
      <CommandButton
        rule={faceDeathsDoor}
        args={{ ...args, cheats: false }}
        look="danger"
        confirm={{ question: t('Let death come?'), warning: `${fateOf(victim, 'mortality')}.`, yes: t('Let it come') }}
      >
        {t('Accept death')}
      </CommandButton>
    </>
  );
}

/** For the GM, while this entrant has a failure to answer for. */
export function Failure({ contest, entrant: { character, name } }: { contest: string; entrant: Entrant }) {
  const ctx = useRuleContext();
  const key = `feat-failure:${character}`;
  const [words, setWords] = useDraft(key, '');
  const args = { contest, character, words };
  if (checkRule(ctx, markFailure, args)) return null;
  return (
    <Fold title={t('Turn {name}’s failure into a vulnerability', { name })}>
      <CommandForm rule={markFailure} args={args} drafts={[key]} submit={t('Record it')}>
        <TextField
          label={t('{name}’s vulnerability', { name })}
          example={t('a wrenched back')}
          value={words}
          onChange={setWords}
        />
      </CommandForm>
    </Fold>
  );
}

/** The GM’s ways out of a feat that is decided. */
export function Closing({ feat }: { feat: Feat }) {
  const ctx = useRuleContext();
  if (!hasMove(ctx, 'end-feat')) return null;
  const args = { contest: feat.contest };
  const blows = blowsAfter(feat);
  function prepare() {
    writeDraft(PLAN, blows);
    writeDraft('way', 'feats');
    compose('conflict');
  }
  return (
    <>
      <CommandButton rule={endFeat} args={args} look="gold">
        {t('Close the feat')}
      </CommandButton>
      {blows && (
        <CommandButton rule={endFeat} args={args} onDone={prepare}>
          {t('Come to blows')}
        </CommandButton>
      )}
    </>
  );
}
