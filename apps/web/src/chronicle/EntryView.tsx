import type { Cause, Entry, Voice } from '@wine-dark-sea/rules/chronicle/entries';
import { FATE_NAMES, FATES } from '@wine-dark-sea/rules/fate/scores';
import { memo } from 'react';
import { RollSummary } from '../conflict/RollSummary';
import { ENDINGS, lossOf } from '../fate/words';
import { islandNumber } from '../voyage/numerals';
import css from './chronicle.module.css';

const VOICES: Record<Voice, string> = {
  free: '',
  outcome: '',
  twist: ', the twist',
  'last-words': ', the last words',
  plea: ', the plea',
  epilogue: ', in the epilogue',
};

const CAUSES: Record<Cause, string> = {
  start: 'sets out with',
  spent: 'spends fate:',
  returned: 'has the points back:',
  twist: 'pays for the twist:',
  reckoning: 'after the reckoning:',
  slain: 'is struck down:',
  cheated: 'pays the god:',
  sacrificed: 'is given up:',
  blow: 'takes the blow:',
  forfeit: 'is lost:',
  correction: 'is corrected by the GM:',
};

function Passage({ by, text }: { by: string; text: string }) {
  return (
    <p className={css.passage}>
      <em>
        <bdi>{by}</bdi>:
      </em>{' '}
      <bdi>{text}</bdi>
    </p>
  );
}

export const EntryView = memo(function EntryView({ entry }: { entry: Entry }) {
  switch (entry.kind) {
    case 'passage':
      return <Passage by={entry.by + VOICES[entry.voice]} text={entry.text} />;
    case 'notice':
      return <p className={entry.topic === 'vulnerability' ? css.box : css.notice}>{entry.text}</p>;
    case 'landfall':
      return (
        <div className={css.canto}>
          <p className="rubric">{islandNumber(entry.order)}</p>
          <h3 dir="auto">{entry.name}</h3>
          {entry.text && <Passage by={`${entry.by}, landfall`} text={entry.text} />}
        </div>
      );
    case 'roll':
      return (
        <div className={css.box}>
          <RollSummary roll={entry} />
        </div>
      );
    case 'scores': {
      const start = entry.cause === 'start';
      return (
        <p className={css.notice}>
          <bdi>{entry.name}</bdi> {CAUSES[entry.cause]}
          {FATES.filter((fate) => start || entry.from[fate] !== entry.to[fate]).map((fate, index) => (
            <span key={fate}>
              {index > 0 && ' and'}{' '}
              <span
                className={fate}
              >{`${FATE_NAMES[fate]}\u00a0${start ? '' : `${entry.from[fate]}\u00a0→\u00a0`}${entry.to[fate]}`}</span>
            </span>
          ))}
          .
        </p>
      );
    }
    case 'loss':
      return <p className={`${css.loss} ${entry.fate}`}>{`${entry.name} ${lossOf(entry)}.`}</p>;
    case 'invocation':
      return (
        <p className={css.invocation} dir="auto">
          {entry.words}
        </p>
      );
    case 'mending':
    case 'undoing':
    case 'throw':
    case 'handout':
    case 'charting':
    case 'remark':
    case 'aside':
      return null;
    case 'ending':
      return (
        <div className={css.canto}>
          <p className="rubric">The end</p>
          <h3>{ENDINGS[entry.fate].title}</h3>
        </div>
      );
  }
});
