import type { Topic } from '@wine-dark-sea/rules/core';
import {
  all,
  counted,
  ENDINGS,
  type Entry,
  FATE_NAMES,
  FATES,
  islandNumber,
  lossOf,
  type ResolvedEntry,
  THE_FATES,
} from '@wine-dark-sea/rules/core';
import { memo, type ReactNode } from 'react';
import { useTableStore } from '../../session';
import { CAUSES, VOICES } from '../../text/chronicle';
import { onDemand } from '../../ui/onDemand';
import { Doubt, DrawMark } from '../../widgets/dice/Marks';
import { RollSummary } from '../../widgets/dice/RollSummary';
import { ThrownView } from '../../widgets/dice/Thrown';
import { Prose } from '../../widgets/story/Prose';
import { Avatar } from '../pictures/Avatar';
import { Handout } from '../pictures/Picture';
import css from './story.module.css';

const Deed = onDemand('This entry', () => import('../../widgets/dice/Deed'), {
  meanwhile: ({ title }) => title,
});

/** The notices that are part of the tale. The rest are table business, in smaller type. */
const STORY_TOPICS: Topic[] = ['voyage', 'figure', 'vulnerability', 'conflict', 'reckoning', 'thread'];

type PassageProps = {
  seat: string;
  by: string;
  as?: string | null;
  text: string;
  mended?: boolean;
  children?: ReactNode;
};

function Passage({ seat, by, as, text, mended, children }: PassageProps) {
  // Entries carry names, and the latest character of that name is the likeliest.
  const character = useTableStore(({ table }) =>
    as ? all(table, 'character').findLast(({ name }) => name === as)?.id : undefined,
  );
  return (
    <div className={css.passage}>
      <Avatar character={character} motif={seat === THE_FATES ? 'spindle' : as ? 'mask' : 'lyre'} />
      <p className={css.words}>
        {as && (
          <>
            <bdi className={css.speaker}>{as}</bdi>{' '}
          </>
        )}
        <Prose text={text} />{' '}
        <small className={css.teller}>
          <bdi>{by}</bdi>
          {mended && ' (mended)'}
        </small>{' '}
        {children}
      </p>
    </div>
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
        <Passage
          seat={entry.seat}
          by={entry.by + VOICES[entry.voice]}
          as={entry.as}
          text={entry.text}
          mended={entry.mended}
        >
          {children}
        </Passage>
      );
    case 'question':
      return (
        <p className={css.question}>
          <small className={css.teller}>
            <bdi>{entry.seat === THE_FATES ? 'On deck' : entry.by}</bdi>
            {entry.seat === THE_FATES ? ', for ' : ' asks '}
            <bdi>{entry.to}</bdi>
          </small>{' '}
          <Prose text={entry.text} /> {children}
        </p>
      );
    case 'notice':
      return (
        <p className={STORY_TOPICS.includes(entry.topic) ? css.event : css.notice}>
          {entry.topic === 'thread' ? <Prose text={entry.text} /> : entry.text}
        </p>
      );
    case 'landfall':
      return (
        <div className={css.canto}>
          <p className="rubric">{islandNumber(entry.order)}</p>
          <h3 dir="auto">{entry.name}</h3>
          {entry.text && (
            <Passage seat={entry.seat} by={entry.by} text={entry.text} mended={entry.mended}>
              {children}
            </Passage>
          )}
        </div>
      );
    case 'roll':
      return (
        // The card has read it out already.
        <div className={css.reveal} aria-live="off">
          <RollSummary roll={entry} />
          {children}
          <Doubt roll={entry.roll} />
        </div>
      );
    case 'deed':
      return (
        <div className={css.roll} aria-live="off">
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
        <p className={css.roll}>
          <DrawMark entry={entry.id} />
          <bdi>{entry.by}</bdi> <ThrownView thrown={entry.thrown} />
          {children}
        </p>
      );
    case 'handout':
      return (
        <div className={css.notice}>
          <Handout picture={entry.picture} caption={entry.caption} />
        </div>
      );
    case 'reaction':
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
          {entry.text && <Passage seat={THE_FATES} by="The Fates" text={entry.text} />}
        </div>
      );
  }
});
