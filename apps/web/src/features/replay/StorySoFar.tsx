import type { EntryOf } from '@wine-dark-sea/rules/core';
import { useEffect, useRef, useState } from 'react';
import { say, t } from '../../platform/language';
import { headlineOf, meaningOf } from '../../text/conflict';
import { Button } from '../../ui/Button';
import { Gauges } from '../../widgets/dice/Deed';
import scroll from '../../widgets/story/chronicle.module.css';
import { EntryView } from '../chronicle/EntryView';
import story from '../chronicle/story.module.css';
import { RevealView } from '../conflict/RevealedDice';
import { GRAVE_PACE } from '../conflict/reveal-animation';
import type { Moment } from './moments';
import type { Playback } from './playback';
import css from './replay.module.css';

const RECALLED = 40;

function Reveal({ roll, covered, playback }: { roll: EntryOf<'roll'>; covered: boolean; playback: Playback }) {
  const { lifting, speed, lifted } = playback;
  const board = useRef<HTMLDivElement>(null);
  // The shields' own animations say when they are done, at whatever speed they run.
  useEffect(() => {
    if (!lifting) return;
    let current = true;
    const animations = board.current?.getAnimations({ subtree: true }) ?? [];
    for (const animation of animations) animation.playbackRate = speed;
    void Promise.allSettled(animations.map(({ finished }) => finished)).then(() => current && lifted());
    return () => {
      current = false;
    };
  }, [lifting, speed, lifted]);

  const reading = { headline: headlineOf(roll), meaning: meaningOf(roll) };
  return (
    <div ref={board}>
      <RevealView {...{ roll, covered, lifting, reading }} pace={roll.combat ? GRAVE_PACE : 1} near="active" />
      {/* The reveal is silent, and here no card reads it out. */}
      <span className="unseen">{covered || lifting ? roll.goal : reading.headline}</span>
    </div>
  );
}

function Now({ moment: { entry, covered }, playback }: { moment: Moment; playback: Playback }) {
  if (entry.kind === 'roll') return <Reveal roll={entry} covered={covered} playback={playback} />;
  if (entry.kind === 'charting') return <p className={story.notice}>{t('The chart is redrawn.')}</p>;
  return (
    <>
      <EntryView entry={entry} />
      {entry.kind === 'deed' && (
        <>
          <span className="unseen">{say(entry.title)}</span>
          <Gauges gauges={entry.gauges ?? []} />
        </>
      )}
    </>
  );
}

/** The story up to this moment, as the table draws it. A roll is large while it is the latest, and then folds into a line. */
export function StorySoFar({ moments, playback }: { moments: readonly Moment[]; playback: Playback }) {
  const { at } = playback;
  const [recalled, setRecalled] = useState(RECALLED);
  const moment = moments[at];
  const earlier = moments
    .slice(Math.max(0, at - recalled), at)
    .filter(({ entry, covered }) => !covered && entry !== moment?.entry);

  const frame = useRef<HTMLElement>(null);
  const now = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new moment is brought into view
  useEffect(() => {
    // The scroll is reversed, so 0 is its foot. A moment too tall to fit is read from its start.
    const spare = (frame.current?.clientHeight ?? 0) - (now.current?.offsetHeight ?? 0);
    frame.current?.scrollTo(0, Math.min(0, spare - 12));
  }, [at]);

  return (
    <div className={story.story}>
      <section
        ref={frame}
        className={`${scroll.scroll} ${css.scroll}`}
        aria-label={t('The story until then')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
        tabIndex={0}
      >
        <div className={css.entries}>
          {at > recalled && (
            <Button look="quiet" onClick={() => setRecalled(recalled + 2 * RECALLED)}>
              {t('Read earlier')}
            </Button>
          )}
          {earlier.map(({ entry }) => (
            <div key={entry.id} className={story.entry}>
              <EntryView entry={entry} />
            </div>
          ))}
          <section ref={now} className={story.entry} aria-label={t('This moment')} aria-live="polite">
            {moment && <Now key={moment.entry.id} moment={moment} playback={playback} />}
          </section>
        </div>
      </section>
    </div>
  );
}
