import {
  bidiIsolated,
  type Conflict,
  DICE_PER_POINT,
  FATE_NAMES,
  FATES,
  isAlone,
  nameOfSeat,
  need,
  type Role,
  type Side,
  signed,
  speaksFor,
  THE_FATES,
} from '@wine-dark-sea/rules/core';
import { giveSide, leaveToFates, poolOf, STAKE_OF, spend, termsOf } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { fateOf } from '../../text/scores';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { CommandStepper } from '../../widgets/commands/CommandStepper';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import { Counters, Sacrifice } from '../options/offered';
import css from './conflict.module.css';
import { Sources } from './Sources';

export function sumOf(side: Side, role: Role): string {
  return termsOf(side, role)
    .map(
      ({ label, dice }, index) =>
        `${bidiIsolated(label.includes(',') ? `“${label}”` : label)}\u00a0${index ? signed(dice) : dice}`,
    )
    .join(', ');
}

function Spending({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const side = conflict.resisting;
  const character = need(ctx.table, 'character', side.character);
  if (character.type === 'figure' || side.seat === THE_FATES || !speaksFor(ctx, side.seat)) return null;
  const fates = FATES.filter((fate) => conflict.stakes[STAKE_OF[fate]]);
  if (fates.length === 0) return <p className="muted small">Fate can be spent only against harm or detention.</p>;
  return fates.map((fate) => {
    const [name, score, spent] = [FATE_NAMES[fate], character.scores[fate], side.spending[fate]];
    const last = (points: number) => points === score && points > spent;
    const warning = `The conflict is played out, and then, win or lose, ${fateOf(character, fate)}.`;
    return (
      <CommandStepper
        key={fate}
        name={`${name} spent`}
        value={spent}
        rule={spend}
        args={(points) => ({ conflict: conflict.id, fate, points, toTheLast: last(points) })}
        confirm={(points) =>
          last(points) ? { question: `Spend the last point of ${name}?`, warning, yes: 'Spend the last point' } : null
        }
      >
        <strong className={fate}>Spend {name}</strong>
        <p className="muted small">
          {DICE_PER_POINT} dice a point · leaves {score - spent}
        </p>
      </CommandStepper>
    );
  });
}

export function Pool({ conflict, side: role }: { conflict: Conflict; side: Role }) {
  const { table, actor } = useRuleContext();
  const side = conflict[role];
  const { name, seat: player } = need(table, 'character', side.character);
  const size = poolOf(side, role);
  const cubes = Array.from({ length: size }, (_, cube) => cube);
  return (
    <section className={`inset stack ${css.pool}`} aria-label={`${name}’s dice`}>
      <div className="spread">
        <div>
          <h3 dir="auto">{name}</h3>
          <p className="muted small">
            {role} · {side.seat === actor ? 'you' : nameOfSeat(table, side.seat)}
            {side.ready && <strong className={css.ready}> · ready</strong>}
          </p>
        </div>
        <p className={css.count}>
          {size} <small>{size === 1 ? 'die' : 'dice'}</small>
        </p>
      </div>
      <div className={css.cubes} data-role={role}>
        {cubes.map((cube) => (
          <span key={cube} />
        ))}
      </div>
      <p className="small">{sumOf(side, role)}</p>
      {role === 'resisting' && <Spending conflict={conflict} />}
      <DantesPrice character={side.character} mortality={side.spending.mortality} />
      {role === 'resisting' && <Sacrifice conflict={conflict} />}
      <Counters conflict={conflict} side={role} />
      <Sources conflict={conflict} side={role} />
      {!isAlone(table) && (
        <div className="row">
          {side.seat === actor && (
            <CommandButton rule={leaveToFates} args={{ conflict: conflict.id, role }} look="quiet" ifAllowed>
              Leave it to the Fates
            </CommandButton>
          )}
          {side.seat === THE_FATES && player === actor && (
            <CommandButton rule={giveSide} args={{ conflict: conflict.id, role, seat: actor }} look="quiet" ifAllowed>
              Take it back from the Fates
            </CommandButton>
          )}
        </div>
      )}
    </section>
  );
}
