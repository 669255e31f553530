import type { Entry, ResolvedEntry, Reveal } from '@wine-dark-sea/rules/core';
import { liveConflict, nameOfSeat } from '@wine-dark-sea/rules/core';
import { rollInStory, tell } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { Fragment, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useShallow } from 'zustand/react/shallow';
import { listed, t } from '../../platform/language';
import { type Pending, type TableState, useEntries, useRuleContext, useScreen, useTableStore } from '../../session';
import { dayOf, timeOf } from '../../text/times';
import { Scroll } from '../../widgets/story/Scroll';
import { UntilStored } from '../../widgets/story/UntilStored';
import { Passage } from './EntryView';
import { StoryEntry } from './StoryEntry';
import css from './story.module.css';
import { useReadFromStart } from './useReadFromStart';
import { useWriters } from './writing';

/** Where a returning reader left off. While that is out of sight it waits at the top, and a press goes there. */
function Unread({ since }: { since: number }) {
  const latest = useTableStore(({ story }) => story.entries.at(-1)?.id);
  // Once the story moves on, the reader is following it.
  const [waitsUntil, setWaitsUntil] = useState(latest);
  const day = dayOf(since);
  return (
    <button
      type="button"
      className={css.unread}
      data-waits={waitsUntil === latest}
      title={t('Read from here')}
      onClick={({ currentTarget }) => {
        flushSync(() => setWaitsUntil(undefined));
        currentTarget.scrollIntoView({ block: 'start' });
      }}
    >
      {t('New since {time}', { time: day === 'today' ? timeOf(since) : day })}
    </button>
  );
}

/** What a command will add to the story, in its sender's own words. */
function toldBy({ message: { type, args }, drafts }: Pending): string {
  const { text = '', dice } = Object(args);
  if (type === rollInStory.type) return `/roll ${dice}`;
  return type === tell.type || 'story' in drafts ? text : '';
}

function Sending() {
  const outbox = useTableStore(useShallow((state) => state.outbox.filter(toldBy)));
  const { table, actor } = useRuleContext();
  // Drawn as a passage, so that the words stay where they are when it has been stored.
  return outbox.map((pending) => {
    const { id, type, args } = pending.message;
    const [text, speaker] = [toldBy(pending), table.character.get(Object(args).as)?.name];
    return (
      <UntilStored key={id} strand="story" text={type === rollInStory.type ? null : text}>
        <div className={`${css.entry} ${css.sending}`}>
          <Passage seat={actor} by={t('Sending…')} as={speaker} text={text} />
        </div>
      </UntilStored>
    );
  });
}

/** Its line is kept even while empty, so that the story does not jump. */
function Writers() {
  const seats = useWriters(useShallow((writers) => Object.keys(writers)));
  const names = useTableStore(({ table }) => listed(seats.map((seat) => nameOfSeat(table, seat))));
  return (
    <p className={css.writers}>
      {names && (seats.length > 1 ? t('{names} are writing…', { names }) : t('{names} is writing…', { names }))}
    </p>
  );
}

/** Tells the style sheet how tall the latest passage is, so that it can keep the last lines of it in view. */
function measure(element: HTMLElement | null) {
  if (!element) return;
  const observer = new ResizeObserver(() => element.style.setProperty('--height', `${element.offsetHeight}px`));
  observer.observe(element);
  return () => observer.disconnect();
}

function isTold(entry: Entry): boolean {
  return (entry.kind === 'passage' || entry.kind === 'question' || entry.kind === 'landfall') && entry.text !== '';
}

export function unsettledReveal({ table, revealAnimation }: TableState): Reveal | null | undefined {
  return revealAnimation ?? (liveConflict(table)?.stage === 'revealed' ? table.reveal.get('reveal') : null);
}

type Props = {
  /** Draws a roll that has not been settled. Once it is, it folds into a line. */
  unsettled(reveal: Reveal): ReactNode;
  children?: ReactNode;
};

export function Story({ unsettled, children }: Props) {
  const entries = useEntries();
  const unread = useScreen((screen) => screen.unread);
  const reveal = useTableStore(unsettledReveal);
  const log = useRef<HTMLDivElement>(null);
  useReadFromStart(entries.filter(isTold), entries.at(-1)?.id, log);
  const latest = entries.findLast(isTold);
  const isUnsettled = (entry: Entry) => entry.kind === 'roll' && entry.roll === reveal?.roll;
  const at = entries.some(isUnsettled) ? entries.findLastIndex(isUnsettled) : entries.length;
  const mark = (id?: string) => unread && id === unread.first && <Unread key="unread" since={unread.since} />;
  const draw = (entry: ResolvedEntry) => [
    mark(entry.id),
    <div
      key={entry.id}
      ref={entry === latest ? measure : undefined}
      className={css.entry}
      data-entry={entry.id}
      data-latest={entry === latest}
    >
      <StoryEntry entry={entry} />
    </div>,
  ];
  return (
    <div className={css.story} data-story>
      <Scroll ref={log} strand="story" label={t('The story so far')}>
        {[
          ...entries.slice(0, at).flatMap(draw),
          mark(entries[at]?.id),
          reveal && <Fragment key={reveal.roll}>{unsettled(reveal)}</Fragment>,
          ...entries.slice(at + 1).flatMap(draw),
        ]}
        {children}
        <Sending />
      </Scroll>
      <Writers />
    </div>
  );
}
