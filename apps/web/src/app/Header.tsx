import { inPort, islandOf, need, whereabouts } from '@wine-dark-sea/rules/core';
import { SoundSwitch } from '../features/alerts/SoundSwitch';
import { PauseButton } from '../features/safety/Pause';
import { TakeBack } from '../features/undo/TakeBack';
import { asWritten, say, t } from '../platform/language';
import { show, useIsPlayer, useRuleContext } from '../session';
import { progressOf } from '../text/scores';
import { Button } from '../ui/Button';
import { onDemand } from '../ui/onDemand';
import { ScorePair, useScoresOfOdysseus } from '../widgets/scores/Scores';
import { Company } from '../widgets/seats/Company';
import css from './table.module.css';

const IslandFrieze = onDemand(
  t('The frieze'),
  () => import('../features/pictures/art').then((code) => code.IslandFrieze),
  {
    meanwhile: ({ children }) => children,
    failing: (_, { children }) => children,
  },
);

export function Header() {
  const { table } = useRuleContext();
  const isPlayer = useIsPlayer();
  const scores = useScoresOfOdysseus();
  return (
    <header className={css.header}>
      <h1>
        <bdi className={css.wide}>{need(table, 'voyage').name || 'The Wine Dark Sea'}</bdi>
        <span className={css.narrow}>
          <small>{progressOf(table)}</small> <bdi>{say(whereabouts(table))}</bdi>
        </span>
      </h1>
      {!inPort(table) && (
        <span className={css.narrow}>
          <ScorePair scores={scores} />
        </span>
      )}
      <span className={css.wide}>
        <Company />
      </span>
      {isPlayer && (
        <span data-brief>
          <TakeBack />
        </span>
      )}
      <span className={css.wide} data-brief>
        <SoundSwitch />
      </span>
      <span className={css.wide}>
        <Button onClick={() => show({ kind: 'menu' })}>{t('Menu')}</Button>
      </span>
      {isPlayer && (
        <span className={css.wide}>
          <PauseButton />
        </span>
      )}
    </header>
  );
}

/** Where the ship is, and how far along. Pressing the picture picks another. */
export function Place() {
  const { table } = useRuleContext();
  const isPlayer = useIsPlayer();
  const island = islandOf(table);
  return (
    <div className={css.frieze}>
      <IslandFrieze island={island}>
        <div className={css.place}>
          <p>{progressOf(table)}</p>
          <h2 {...asWritten()}>{say(whereabouts(table))}</h2>
        </div>
      </IslandFrieze>
      {island && isPlayer && (
        <button
          type="button"
          aria-label={t('Pick another frieze')}
          title={t('Pick another frieze')}
          onClick={() => show({ kind: 'emblem', subject: island.id })}
        />
      )}
    </div>
  );
}
