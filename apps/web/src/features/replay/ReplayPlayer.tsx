import type { Block } from '@wine-dark-sea/rules/book';
import { snapshotAfter } from '@wine-dark-sea/rules/book';
import { allMariners } from '@wine-dark-sea/rules/core';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../ui/Button';
import Deed from '../../widgets/dice/Deed';
import { RollBoard } from '../../widgets/dice/RollBoard';
import { GraphPicture } from '../../widgets/scores/GraphPicture';
import { NamedScores } from '../../widgets/scores/Scores';
import { BlockView } from '../book/BlockView';
import type { Voyage } from '../book/story';
import { StillChart } from '../chart/StillChart';
import { Picture } from '../pictures/Picture';
import { Controls } from './Controls';
import type { Moment } from './moments';
import { type Playback, usePlayback } from './playback';
import css from './replay.module.css';

const RECALLED = 40;

function artOf({ picture, lines }: Block) {
  return picture && <Picture id={picture} alt={lines[0]?.[0]?.text ?? ''} />;
}

function Now({ moment: { entry, covered, blocks }, playback }: { moment: Moment; playback: Playback }) {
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

  if (entry.kind === 'roll') {
    return (
      <div ref={board} className={`stack ${css.roll}`}>
        <h3 dir="auto">{entry.goal}</h3>
        <RollBoard roll={entry} shields={covered ? 'down' : lifting ? 'lifting' : 'lifted'} />
      </div>
    );
  }
  if (entry.kind === 'deed') {
    return (
      <div className={`stack ${css.roll} ${css.deed}`}>
        <Deed {...entry} />
      </div>
    );
  }
  return (
    <div className={`book ${css.words}`}>
      {blocks.map((block) => (
        <BlockView key={block.id} block={block} art={artOf(block)} />
      ))}
      {blocks.length === 0 && <p className="muted">The chart is redrawn.</p>}
    </div>
  );
}

function SoFar({ moments, count }: { moments: readonly Moment[]; count: number }) {
  const [recalled, setRecalled] = useState(RECALLED);
  const blocks = moments.slice(Math.max(0, count - recalled), count).flatMap(({ blocks }) => blocks);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section className={`card ${css.story}`} aria-label="The story until then" tabIndex={0}>
      <div className="book">
        {count > recalled && (
          <Button look="quiet" onClick={() => setRecalled(recalled + 2 * RECALLED)}>
            Read earlier
          </Button>
        )}
        {blocks.map((block) => (
          <BlockView key={block.id} block={block} />
        ))}
      </div>
    </section>
  );
}

export function ReplayPlayer({ story, table, moments }: Voyage & { moments: readonly Moment[] }) {
  const playback = usePlayback(moments);
  const { at, lifting } = playback;
  const moment = moments[at];
  const told = moment?.told ?? 0;
  const { islands, path, mariners } = useMemo(
    () => snapshotAfter(story.slice(0, told), allMariners(table)),
    [story, table, told],
  );
  const odysseus = path.at(-1);

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // After the dialog has opened, which gives the focus to its Close button.
    queueMicrotask(() => frame.current?.querySelector<HTMLElement>('[data-first]')?.focus());
  }, []);

  return (
    <div ref={frame} className={css.replay}>
      {/* biome-ignore-start lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
      <div className={css.panels}>
        <section className={`card ${css.now}`} aria-label="This moment" aria-live="polite" tabIndex={0}>
          {moment && <Now key={moment.entry.id} moment={moment} playback={playback} />}
        </section>
        {/* biome-ignore-end lint/a11y/noNoninteractiveTabindex: as above */}
        <div className={css.chart}>
          <StillChart islands={islands} ship width={440} />
        </div>
        <section className={`card stack ${css.fate}`} aria-label="Fate at this moment">
          <h3 className="rubric">Fate of Odysseus</h3>
          {odysseus ? (
            <>
              <NamedScores scores={odysseus} />
              <GraphPicture odysseus={odysseus} path={path} mariners={mariners} />
            </>
          ) : (
            <p className="muted">His scores are set when the ship sails.</p>
          )}
        </section>
        <SoFar moments={moments} count={lifting ? at : at + 1} />
      </div>
      <Controls moments={moments} playback={playback} />
    </div>
  );
}
