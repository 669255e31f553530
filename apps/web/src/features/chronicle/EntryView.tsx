import type { Topic } from '@wine-dark-sea/rules/core';
import {
  all,
  ENDINGS,
  type Entry,
  FATE_NAMES,
  FATES,
  islandNumber,
  lossOf,
  msg,
  phraseOf,
  type ResolvedEntry,
  THE_FATES,
} from '@wine-dark-sea/rules/core';
import { memo, type ReactNode } from 'react';
import { asWritten, say, t } from '../../platform/language';
import { useTableStore } from '../../session';
import { authorOf, CAUSES, VOICES } from '../../text/chronicle';
import { onDemand } from '../../ui/onDemand';
import { Doubt, DrawMark } from '../../widgets/dice/Marks';
import { RollSummary } from '../../widgets/dice/RollSummary';
import { ThrownView } from '../../widgets/dice/Thrown';
import { Prose } from '../../widgets/story/Prose';
import { Avatar } from '../pictures/Avatar';
import { Handout } from '../pictures/Picture';
import css from './story.module.css';

const Deed = onDemand(t('This entry'), () => import('../../widgets/dice/Deed'), {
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

export function Passage({ seat, by, as, text, mended, children }: PassageProps) {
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
          {mended && ` ${t('(mended)')}`}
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
  return entries
    ? rolls
      ? t(
          '{entries, plural, one {# entry is} other {# entries are}} erased, with {rolls, plural, one {# roll} other {# rolls}} of the dice.',
          { entries, rolls },
        )
      : t('{entries, plural, one {# entry is} other {# entries are}} erased.', { entries })
    : '';
}

/** `children` follow the words of a passage, a landfall, an invocation or a roll's label. */
export const EntryView = memo(function EntryView({ entry, children }: { entry: ResolvedEntry; children?: ReactNode }) {
  switch (entry.kind) {
    case 'passage':
      return (
        <Passage
          seat={entry.seat}
          by={VOICES[entry.voice](authorOf(entry))}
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
            {entry.seat === THE_FATES
              ? t('On deck, for {name}', { name: entry.to })
              : t('{player} asks {name}', { player: entry.by, name: entry.to })}
          </small>{' '}
          <Prose text={entry.text} /> {children}
        </p>
      );
    case 'notice':
      return (
        <p className={STORY_TOPICS.includes(entry.topic) ? css.event : css.notice}>
          {entry.topic === 'thread' ? <Prose text={say(phraseOf(entry))} /> : say(phraseOf(entry))}
        </p>
      );
    case 'landfall':
      return (
        <div className={css.canto}>
          <p className="rubric">{say(islandNumber(entry.order))}</p>
          <h3 {...asWritten()}>{entry.name}</h3>
          {entry.text && (
            <Passage seat={entry.seat} by={authorOf(entry)} text={entry.text} mended={entry.mended}>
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
          <Deed title={say(entry.title)} workings={entry.workings} />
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
              {index > 0 && ` ${say(msg('and', 'and'))}`}{' '}
              <span
                className={fate}
              >{`${say(FATE_NAMES[fate])}\u00a0${start ? '' : `${entry.from[fate]}\u00a0→\u00a0`}${entry.to[fate]}`}</span>
            </span>
          ))}
          .
        </p>
      );
    }
    case 'loss':
      return <p className={`${css.loss} ${entry.fate}`}>{`${entry.name} ${say(lossOf(entry))}.`}</p>;
    case 'invocation':
      return (
        <p className={css.invocation} {...asWritten()}>
          {entry.words}
          {children}
        </p>
      );
    case 'undoing':
      return <p className={css.notice}>{`${say(phraseOf(entry))} ${undone(entry.struck)}`.trim()}</p>;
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
          <p className="rubric">{t('The end')}</p>
          <h3>{say(ENDINGS[entry.fate].title)}</h3>
          {entry.text && <Passage seat={THE_FATES} by={t('The Fates')} text={entry.text} />}
        </div>
      );
  }
});
