import { FATE_NAMES, FATES, inPort, odysseusOf, type Scores } from '@wine-dark-sea/rules/core';
import { startingScores } from '@wine-dark-sea/rules/features';
import { useShallow } from 'zustand/react/shallow';
import { say } from '../../platform/language';
import { useTableStore } from '../../session';
import { STEPS } from '../../text/scores';
import css from './scores.module.css';

export function useScoresOfOdysseus(): Scores {
  return useTableStore(useShallow(({ table }) => (inPort(table) ? startingScores(table) : odysseusOf(table).scores)));
}

export function ScorePair({ scores }: { scores: Scores }) {
  const said = FATES.map((fate) => `${say(FATE_NAMES[fate])} ${scores[fate]}`).join(', ');
  return (
    <span className={css.pair} role="img" aria-label={said} title={said}>
      {FATES.map((fate) => (
        <span key={fate} className={fate}>
          <b>{scores[fate]}</b>
          {say(FATE_NAMES[fate])[0]}
        </span>
      ))}
    </span>
  );
}

export function NamedScores({ scores }: { scores: Scores }) {
  return (
    <p className={`spread ${css.named}`}>
      {FATES.map((fate) => (
        <span key={fate} className={fate}>
          <b>{scores[fate]}</b> {say(FATE_NAMES[fate])} <small>{STEPS[fate]}</small>{' '}
        </span>
      ))}
    </p>
  );
}
