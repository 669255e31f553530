import {
  type Conflict,
  DICE_PER_POINT,
  FATE_NAMES,
  FATES,
  inEnglish,
  nameOfSeat,
  need,
  quoted,
  type Role,
  type Side,
  signed,
  speaksFor,
  THE_FATES,
} from '@wine-dark-sea/rules/core';
import { poolOf, STAKE_OF, spend, termsOf } from '@wine-dark-sea/rules/features';
import { isolated, say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { fateOf } from '../../text/scores';
import { CommandStepper } from '../../widgets/commands/CommandStepper';
import css from './conflict.module.css';
import { Contender } from './RevealedDice';

function sumOf(side: Side, role: Role): string {
  return termsOf(side, role)
    .map(
      ({ label, dice }, index) =>
        `${isolated(say(inEnglish(label).includes(',') ? quoted(label) : label))}\u00a0${index ? signed(dice) : dice}`,
    )
    .join(', ');
}

export function Spending({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const side = conflict.resisting;
  const character = need(ctx.table, 'character', side.character);
  if (character.type === 'figure' || side.seat === THE_FATES || !speaksFor(ctx, side.seat)) return null;
  const fates = FATES.filter((fate) => conflict.stakes[STAKE_OF[fate]]);
  return fates.map((fate) => {
    const [name, score, spent] = [FATE_NAMES[fate], character.scores[fate], side.spending[fate]];
    const last = (points: number) => points === score && points > spent;
    const warning = t('The conflict is played out, and then, win or lose, {fate}.', { fate: fateOf(character, fate) });
    return (
      <CommandStepper
        key={fate}
        name={t('{score} spent', { score: name })}
        value={spent}
        rule={spend}
        args={(points) => ({ conflict: conflict.id, fate, points, toTheLast: last(points) })}
        confirm={(points) =>
          last(points)
            ? { question: t('Spend the last point of {name}?', { name }), warning, yes: t('Spend the last point') }
            : null
        }
      >
        <strong className={fate}>{t('Spend {name}', { name })}</strong>{' '}
        <span className="muted small">
          {t('{point} dice a point · leaves {score}', { point: DICE_PER_POINT, score: score - spent })}
        </span>
      </CommandStepper>
    );
  });
}

export function Pool({ conflict, side: role }: { conflict: Conflict; side: Role }) {
  const { table, actor } = useRuleContext();
  const side = conflict[role];
  const { name } = need(table, 'character', side.character);
  const size = poolOf(side, role);
  return (
    <section className={css.pool} data-role={role} aria-label={t('{name}’s dice', { name })}>
      <Contender character={side.character} name={name}>
        <small className="muted">
          {say(side.seat === actor ? t('you') : nameOfSeat(table, side.seat))}
          {side.ready && (
            <strong className="wanderlust">
              {' · '}
              {t('ready')}
            </strong>
          )}
        </small>
      </Contender>
      <p className={css.cubes}>
        {Array.from({ length: size }, (_, cube) => cube).map((cube) => (
          <i key={cube} />
        ))}
        <strong>{t('{size, plural, one {# die} other {# dice}}', { size })}</strong>
      </p>
      <p className={css.sum}>{sumOf(side, role)}</p>
    </section>
  );
}
