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
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';

// What the options add to gathering dice. Each offers only what the rules allow now, so one that is off shows nothing.

const GIVING_UP = { mortality: 'dies', wanderlust: 'is left behind' };

export function Counters({ conflict, side }: { conflict: Conflict; side: Role }) {
  const ctx = useRuleContext();
  return marksFor(conflict, side).map((mark) => {
    const args = (source: string) => ({ conflict: conflict.id, role: side, source, against: mark.source });
    const weapons = weaponsOf(ctx.table, conflict, side).filter(({ source }) => !precheck(ctx, counter, args(source)));
    if (weapons.length === 0) return null;
    return (
      <Fold key={mark.source} title={`Counter “${mark.label}”`}>
        <div className="row">
          {weapons.map(({ source, label }) => (
            <CommandButton key={source} rule={counter} args={args(source)} look="chip">
              with {label}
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
          Once this roll is played out, {offering.name} {GIVING_UP[offering.fate]}, win or lose.
        </p>
        <CommandButton rule={giveUpMariner} args={{ conflict: conflict.id, victim: null }} look="quiet" ifAllowed>
          Relent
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
    <Fold title="Sacrifice a mariner">
      <div className="row">
        {victims.map(({ mariner, fate, args }) => (
          <CommandButton
            key={mariner.id + fate}
            rule={giveUpMariner}
            args={args}
            look="danger"
            confirm={{
              question: `Give up ${mariner.name}?`,
              warning: `Win or lose, ${mariner.name} ${GIVING_UP[fate]}. You can relent until the dice are rolled.`,
              yes: 'Make the sacrifice',
            }}
          >
            {mariner.name} {GIVING_UP[fate]}: +{DICE_PER_POINT * mariner.scores[fate]} dice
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
          At stake: <bdi className="epithet">{styled(need(table, 'character', wager.owner).name, staked)}</bdi>. A full
          success erases or rewords it, and a partial one rewrites a trait.
        </p>
        <CommandButton rule={stakeEpithet} args={{ conflict: conflict.id, epithet: null }} look="quiet" ifAllowed>
          Take it off
        </CommandButton>
      </div>
    );
  }
  const choices = stakeable(table, conflict).filter(
    ({ epithet }) => !precheck(ctx, stakeEpithet, { conflict: conflict.id, epithet: epithet.id }),
  );
  if (choices.length === 0) return null;
  return (
    <Fold title="Fight over an epithet">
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
