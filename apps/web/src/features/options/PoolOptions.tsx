import {
  ableMariners,
  type Conflict,
  DICE_PER_POINT,
  epithetOn,
  FATES,
  need,
  type Role,
  styled,
} from '@wine-dark-sea/rules/core';
import {
  counter,
  giveUpMariner,
  marksFor,
  precheck,
  stakeable,
  stakeEpithet,
  weaponsOf,
} from '@wine-dark-sea/rules/features';
import { rich, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';

// What the options add to gathering dice. Each offers only what the rules allow now, so one that is off shows nothing.

const GIVING_UP = { mortality: t('dies'), wanderlust: t('is left behind') };

export function Counters({ conflict, side }: { conflict: Conflict; side: Role }) {
  const ctx = useRuleContext();
  return marksFor(conflict, side).map((mark) => {
    const args = (source: string) => ({ conflict: conflict.id, role: side, source, against: mark.source });
    const weapons = weaponsOf(ctx.table, conflict, side).filter(({ source }) => !precheck(ctx, counter, args(source)));
    if (weapons.length === 0) return null;
    return (
      <Fold key={mark.source} title={t('Counter “{label}”', { label: mark.label })}>
        <div className="row">
          {weapons.map(({ source, label }) => (
            <CommandButton key={source} rule={counter} args={args(source)} look="chip">
              {t('with {label}', { label })}
            </CommandButton>
          ))}
        </div>
      </Fold>
    );
  });
}

export function Sacrifice({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const { offering } = conflict.resisting;
  if (offering) {
    return (
      <div className="warning spread">
        <p className="small">
          {t('Once this roll is played out, {offering} {fate}, win or lose.', {
            offering: offering.name,
            fate: GIVING_UP[offering.fate],
          })}
        </p>
        <CommandButton rule={giveUpMariner} args={{ conflict: conflict.id, victim: null }} look="quiet" ifAllowed>
          {t('Relent')}
        </CommandButton>
      </div>
    );
  }
  const victims = ableMariners(ctx.table)
    .flatMap((mariner) =>
      FATES.map((fate) => ({ mariner, fate, args: { conflict: conflict.id, victim: { mariner: mariner.id, fate } } })),
    )
    .filter(({ args }) => !precheck(ctx, giveUpMariner, args));
  if (victims.length === 0) return null;
  return (
    <Fold title={t('Sacrifice a mariner')}>
      <div className="row">
        {victims.map(({ mariner, fate, args }) => (
          <CommandButton
            key={mariner.id + fate}
            rule={giveUpMariner}
            args={args}
            look="danger"
            confirm={{
              question: t('Give up {mariner}?', { mariner: mariner.name }),
              warning: t('Win or lose, {mariner} {fate}. You can relent until the dice are rolled.', {
                mariner: mariner.name,
                fate: GIVING_UP[fate],
              }),
              yes: t('Make the sacrifice'),
            }}
          >
            {t('{mariner} {fate}: +{point} dice', {
              mariner: mariner.name,
              fate: GIVING_UP[fate],
              point: DICE_PER_POINT * mariner.scores[fate],
            })}
          </CommandButton>
        ))}
      </div>
    </Fold>
  );
}

export function Wager({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const { table } = ctx;
  const wager = table.wager.get(conflict.id);
  const staked = wager && epithetOn(table, wager.owner, wager.epithet);
  if (staked) {
    return (
      <div className="warning spread">
        <p className="small">
          {rich('At stake: {name}. A full success erases or rewords it, and a partial one rewrites a trait.', {
            name: <bdi className="epithet">{styled(need(table, 'character', wager.owner).name, staked)}</bdi>,
          })}
        </p>
        <CommandButton rule={stakeEpithet} args={{ conflict: conflict.id, epithet: null }} look="quiet" ifAllowed>
          {t('Take it off')}
        </CommandButton>
      </div>
    );
  }
  const choices = stakeable(table, conflict).filter(
    ({ epithet }) => !precheck(ctx, stakeEpithet, { conflict: conflict.id, epithet: epithet.id }),
  );
  if (choices.length === 0) return null;
  return (
    <Fold title={t('Fight over an epithet')}>
      <div className="row">
        {choices.map(({ owner, epithet }) => (
          <CommandButton
            key={epithet.id}
            rule={stakeEpithet}
            args={{ conflict: conflict.id, epithet: epithet.id }}
            look="chip"
          >
            {styled(owner.name, epithet)}
          </CommandButton>
        ))}
      </div>
    </Fold>
  );
}
