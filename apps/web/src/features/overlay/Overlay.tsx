import { type ComponentType, useLayoutEffect } from 'react';
import { t } from '../../platform/language';
import { isSource, SOURCES, type Source } from '../../text/sources';
import { Canvas } from './Canvas';
import { Cast } from './Cast';
import { Contest } from './Contest';
import { Death, useInvocation } from './Death';
import { Fate } from './Fate';
import { furtherPart, useAddress } from './further-part';
import { LatestStory } from './LatestStory';
import css from './overlay.module.css';
import { Route } from './Route';
import { usePaused } from './shown-table';
import { useWatching } from './useWatching';

const WHOLE = { width: 1920, height: 1080 };

/** How much larger than at the table everything is drawn, in a source of the suggested size. */
const MAGNIFIED = 1.4;

// A pause may be about what was just told, so the story and the conflict leave the stream until it is lifted.

function StoryPart({ besideConflict }: { besideConflict?: boolean }) {
  return usePaused() ? null : <LatestStory besideConflict={besideConflict} />;
}

function ConflictPart() {
  const paused = usePaused();
  const invocation = useInvocation(paused);
  if (paused) return null;
  return invocation ? <Death name={invocation.name} words={invocation.words} /> : <Contest />;
}

const PARTS: Record<Source, ComponentType> = {
  story: StoryPart,
  cast: Cast,
  conflict: ConflictPart,
  fate: () => <Fate place graph />,
  chart: () => <Route width={SOURCES.chart.width / MAGNIFIED} />,
};

function Whole() {
  return (
    <>
      <div className={css.banner}>
        <Fate place />
      </div>
      <div className={css.story}>
        <StoryPart besideConflict />
      </div>
      <div className={css.conflict}>
        <ConflictPart />
      </div>
    </>
  );
}

/** A page to lay over a video, whole or one part of it. It has nothing to press, and shows only what every spectator may see. */
export function Overlay({ table, secret }: { table: string; secret: string }) {
  const { ready, trouble } = useWatching(table, secret);
  const part = useAddress(furtherPart);
  useLayoutEffect(() => {
    document.documentElement.dataset.overlay = '';
    return () => {
      delete document.documentElement.dataset.overlay;
    };
  }, []);
  const source = part !== null && isSource(part) ? part : null;
  const unknown =
    part &&
    !source &&
    t('There is no such source. Its link must end in one of: {names}.', { names: Object.keys(SOURCES).join(', ') });
  const note = unknown || (!ready && trouble);
  const { width, height } = source ? SOURCES[source] : WHOLE;
  const Shown = source ? PARTS[source] : Whole;
  return (
    <Canvas width={width / MAGNIFIED} height={height / MAGNIFIED} className={css[source ? 'source' : 'whole']}>
      {note ? (
        <p role="status" className="card">
          {note}
        </p>
      ) : (
        ready && <Shown />
      )}
    </Canvas>
  );
}
