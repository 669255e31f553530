import { counted, type Entry, FATE_NAMES, FATES, type ResolvedEntry } from '@wine-dark-sea/rules/core';
import { memo, type ReactNode } from 'react';
import { islandNumber } from '../../platform/numerals';
import { CAUSES, VOICES } from '../../text/chronicle';
import { ENDINGS, lossOf } from '../../text/scores';
import { onDemand } from '../../ui/onDemand';
import { Doubt, DrawMark } from '../../widgets/dice/Marks';
import { RollSummary } from '../../widgets/dice/RollSummary';
import { ThrownView } from '../../widgets/dice/Thrown';
import css from '../../widgets/story/chronicle.module.css';
import { Prose } from '../../widgets/story/Prose';
import { Handout } from '../pictures/Picture';

const Deed = onDemand('This entry', () => import('../../widgets/dice/Deed'), {
  meanwhile: ({ title }) => title,
});

type PassageProps = { by: string; as?: string | null; text: string; mended?: boolean; children?: ReactNode };

function Passage({ by, as, text, mended, children }: PassageProps) {
  return (
    <p className={css.passage}>
      {as && (
        <strong className={css.speaker}>
          <bdi>{as}</bdi>{' '}
        </strong>
      )}
      <em className="muted">
        {as ? (
          <>
            (<bdi>{by}</bdi>)
          </>
        ) : (
          <bdi>{by}</bdi>
        )}
        :
      </em>{' '}
      <Prose text={text} />
      {mended && <small className="muted"> (mended)</small>}
      {children && <> {children}</>}
    </p>
  );
}

/** What an undo took out is erased. A roll that was undone is owned up to, so that nobody can quietly drop a bad one. */
function undone(struck: readonly Entry[] = []): string {
  const rolls = struck.filter(({ kind }) => kind === 'roll' || kind === 'throw').length;
  const entries = struck.filter(({ kind }) => kind !== 'charting').length;
  const dice = rolls ? `, with ${counted(rolls, 'roll')} of the dice` : '';
  return entries ? ` ${counted(entries, 'entry is', 'entries are')} erased${dice}.` : '';
}

/** `children` follow the words of a passage, a landfall, an invocation or a roll's label. */
export const EntryView = memo(function EntryView({ entry, children }: { entry: ResolvedEntry; children?: ReactNode }) {
  switch (entry.kind) {
    case 'passage':
      return (
        <Passage by={entry.by + VOICES[entry.voice]} as={entry.as} text={entry.text} mended={entry.mended}>
          {children}
        </Passage>
      );
    case 'notice':
      return (
        <p className={entry.topic === 'vulnerability' ? css.box : css.notice}>
          {entry.topic === 'thread' ? <Prose text={entry.text} /> : entry.text}
        </p>
      );
    case 'landfall':
      return (
        <div className={css.canto}>
          <p className="rubric">{islandNumber(entry.order)}</p>
          <h3 dir="auto">{entry.name}</h3>
          {entry.text && (
            <Passage by={`${entry.by}, landfall`} text={entry.text} mended={entry.mended}>
              {children}
            </Passage>
          )}
        </div>
      );
    case 'roll':
      return (
        <div className={css.box}>
          <RollSummary roll={entry} />
          <Doubt roll={entry.roll} />
        </div>
      );
    case 'deed':
      return (
        <div className={css.box}>
          {entry.workings.some(({ dice }) => dice.length > 0) && <DrawMark entry={entry.id} />}
          <Deed title={entry.title} workings={entry.workings} />
        </div>
      );
    case 'scores': {
      const start = entry.cause === 'start';
      return (
        <p className={css.notice}>
          <DrawMark entry={entry.id} />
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
          {children}
        </p>
      );
    case 'undoing':
      return <p className={css.notice}>{entry.text + undone(entry.struck)}</p>;
    case 'throw':
      return (
        <p className={css.box}>
          <DrawMark entry={entry.id} />
          <bdi>{entry.by}</bdi> <ThrownView thrown={entry.thrown} />
          {children}
        </p>
      );
    case 'handout':
      return <Handout picture={entry.picture} caption={entry.caption} />;
    case 'mending':
    case 'charting':
    case 'remark':
    case 'withdrawal':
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
