import { inPort, islandOf, whereabouts } from '@wine-dark-sea/rules/core';
import { PauseButton } from '../features/safety/Pause';
import { TakeBack } from '../features/undo/TakeBack';
import { islandNumber } from '../platform/numerals';
import { show, useIsPlayer, useRuleContext } from '../session';
import { Button } from '../ui/Button';
import { lookUp } from '../widgets/reference/Reference';
import { ScorePair, useScoresOfOdysseus } from '../widgets/scores/Scores';
import { Company } from '../widgets/seats/Company';
import css from './table.module.css';

export function Header() {
  const { table } = useRuleContext();
  const isPlayer = useIsPlayer();
  const scores = useScoresOfOdysseus();
  const island = islandOf(table);
  return (
    <header className={css.header}>
      <a href="#/" className={css.brand}>
        The Wine Dark Sea
      </a>
      <h1 className={css.place}>
        {island && <span>{islandNumber(island.order)} · </span>}
        <bdi>{whereabouts(table)}</bdi>
      </h1>
      {!inPort(table) && (
        <span className={css.scores}>
          <ScorePair scores={scores} />
        </span>
      )}
      <Company />
      <div className={css.actions}>
        <span className={css.wide}>
          <Button onClick={() => lookUp()}>Rules</Button>
        </span>
        {isPlayer && (
          <>
            <span className={inPort(table) ? undefined : css.wide}>
              <Button
                look={table.seat.size === 1 && inPort(table) ? 'gold' : 'plain'}
                onClick={() => show({ kind: 'invite' })}
              >
                Invite
              </Button>
            </span>
            <span data-brief>
              <TakeBack />
            </span>
            <span className={css.wide}>
              <PauseButton />
            </span>
          </>
        )}
      </div>
    </header>
  );
}
