import { FATE_NAMES, FATES, type Fate, fullName, nameOfSeat, signed } from '@wine-dark-sea/rules/core';
import { pledgePoint, type Tally, withdrawPledge } from '@wine-dark-sea/rules/features';
import { asWritten, isolated, listed, say, t } from '../../platform/language';
import { useIsPlayer, useRuleContext } from '../../session';
import { fateOf } from '../../text/scores';
import { Stepper } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import css from '../../widgets/scores/scores.module.css';

type Props = { tally: Tally; fate: Fate };

function Consent({ tally, fate }: Props) {
  const ctx = useRuleContext();
  const { character } = tally;
  const { consent } = tally[fate];
  if (!consent) return null;
  const { voters, given, needed } = consent;
  const names = (seats: string[]) => listed(seats.map((seat) => nameOfSeat(ctx.table, seat)));
  const wanted =
    voters.length === 1 ? t('{names} agrees', { names: names(voters) }) : t('{needed} players agree', { needed });
  return (
    <p className="warning small">
      {t('At 0, {fate}.', { fate: fateOf(character, fate) })}{' '}
      {given.length < needed && t('It stops at 1 unless {wanted}.', { wanted })}
      {given.length > 0 && ` ${t('Agreed: {names}.', { names: names(given) })}`}
    </p>
  );
}

function Move({ tally, fate }: Props) {
  const { table, actor } = useRuleContext();
  const isPlayer = useIsPlayer();
  const { character, [fate]: move } = tally;
  const from = character.scores[fate];

  // Pressing the other way takes back one's own pledge, instead of spending a second point against it.
  function push(direction: 1 | -1) {
    const mine = move.pledges.find((pledge) => pledge.seat === actor && pledge.direction !== direction);
    const button = {
      'aria-label':
        direction > 0
          ? t('Raise {name}’s {score}', { name: character.name, score: FATE_NAMES[fate] })
          : t('Lower {name}’s {score}', { name: character.name, score: FATE_NAMES[fate] }),
      children: direction > 0 ? '+' : '−',
    };
    if (!isPlayer) return null;
    if (mine) return <CommandButton rule={withdrawPledge} args={{ pledge: mine.id }} {...button} />;
    return <CommandButton rule={pledgePoint} args={{ character: character.id, fate, direction }} {...button} />;
  }

  return (
    <div className={css.move}>
      <div className={`spread ${fate}`}>
        {say(FATE_NAMES[fate])}
        <Stepper
          value={<span className={css.score}>{move.to === from ? from : `${from} → ${move.to}`}</span>}
          less={push(-1)}
          more={push(1)}
        />
      </div>
      {move.pledges.length > 0 && (
        <p className="muted small">
          {move.pledges
            .map((pledge) => {
              const returns = move.returned.includes(pledge) ? ` ${t('(no effect, so it returns)')}` : '';
              return `${isolated(say(nameOfSeat(table, pledge.seat)))}\u00a0${signed(pledge.direction)}${returns}`;
            })
            .join(' · ')}
        </p>
      )}
      {fate === 'mortality' && move.to > 0 && <DantesPrice character={character.id} mortality={from - move.to} />}
      <Consent tally={tally} fate={fate} />
    </div>
  );
}

export function Pledges({ tally }: { tally: Tally }) {
  const { character } = tally;
  return (
    <section className={`inset ${css.ledger}`} aria-label={t('Pledges for {name}', { name: character.name })}>
      <h3 {...asWritten()}>{character.type === 'odysseus' ? character.name : fullName(character)}</h3>
      {FATES.map((fate) => (
        <Move key={fate} tally={tally} fate={fate} />
      ))}
    </section>
  );
}
