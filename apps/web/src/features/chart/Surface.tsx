import { need } from '@wine-dark-sea/rules/core';
import { type KeyboardEvent, type MouseEvent, useId, useRef, useState } from 'react';
import { t } from '../../platform/language';
import { show, useTableStore } from '../../session';
import { useCamera } from './camera';
import css from './chart.module.css';
import { Drawing } from './Drawing';
import { IslandButtons } from './IslandButtons';
import { useCourse } from './islands';
import { layOutLabels } from './labels';
import { PingMarks } from './PingMarks';
import { usePings } from './pings';
import { bearingOf } from './places';
import type { Plotting } from './plotting';
import { clamp, type Point, project, spotAt } from './projection';
import { legBetween } from './route';
import { hullOf, shipPositionOf } from './ship';
import { Tools, toolsBox } from './Tools';
import { fitted, following, onChart, type Size } from './view';

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS: Record<string, number> = { '+': 1.6, '=': 1.6, '-': 1 / 1.6 };
const LABELS = {
  ping: t('pings the spot'),
  place: t('puts the next island there'),
  move: t('picks the island’s new spot'),
};

type Props = { size: Size; large: boolean; chapter: string; plotting: Plotting };

/** The chart that can be panned, zoomed and picked on. */
export function Surface({ size, large, chapter, plotting }: Props) {
  const { islands, route, sailed } = useCourse();
  const afloat = useTableStore(({ table }) => need(table, 'voyage').ending === null);
  const { mode, moving, next, proposal } = plotting;
  const surface = useRef<HTMLDivElement>(null);
  const keys = useId();

  // Whoever opens the large chart during a ping has most likely come to see it.
  const [sought] = useState(() => (large ? usePings.getState().pings.map(({ spot }) => project(spot)) : []));
  const course = next ? [...route, ...legBetween(next.from, next.spot)] : route;
  const home = large ? fitted(size, [...course, ...sought]) : following(size, course, 0.24);
  const camera = useCamera(surface, home, chapter);
  const { view } = camera;

  /** The keyboard's crosshair, as a share of the width and height. */
  const [aim, setAim] = useState<Point | null>(null);
  const crosshair: Point = [(aim?.[0] ?? 0.5) * size.width, (aim?.[1] ?? 0.5) * size.height];

  function choose(at: Point) {
    // The chart must not slide from under the spot that has just been picked.
    if (mode !== 'ping') camera.hold();
    plotting.choose(spotAt(onChart(view, at)));
  }

  function onClick({ target, currentTarget, clientX, clientY }: MouseEvent) {
    if (target instanceof Element && target.closest('button')) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    choose([clientX - left, clientY - top]);
  }

  function nudge([dx, dy]: Point, step: number) {
    const [x, y] = [crosshair[0] + dx * step, crosshair[1] + dy * step];
    const [keptX, keptY] = [clamp(x, 20, size.width - 20), clamp(y, 20, size.height - 20)];
    setAim([keptX / size.width, keptY / size.height]);
    if (keptX !== x || keptY !== y) camera.panBy([keptX - x, keptY - y]);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[key]) nudge(ARROWS[key], event.shiftKey ? 100 : 20);
    else if (ZOOMS[key]) camera.zoomBy(ZOOMS[key], crosshair);
    else if (key === '0') camera.release();
    else if (key === 'Escape' && moving) plotting.reset();
    else if (key !== 'Enter' && key !== ' ') return;
    else if (!event.repeat) choose(crosshair);
    event.preventDefault();
  }

  const covered = toolsBox(size);
  const labels = layOutLabels({
    view,
    islands: proposal ? [...islands, { id: 'proposal', ...proposal }] : islands,
    route: course,
    obstacles: afloat ? [covered, hullOf(shipPositionOf(view, route))] : [covered],
  });
  return (
    <>
      <div
        ref={surface}
        className={css.surface}
        role="application"
        aria-label={t('Sea chart')}
        aria-describedby={keys}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, and then the arrow keys.
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <svg width={size.width} height={size.height} aria-hidden="true">
          <Drawing
            view={view}
            islands={islands}
            sailed={sailed}
            labels={labels}
            savedSeat={afloat ? shipPositionOf(view, sailed) : null}
            proposal={proposal && { at: project(proposal.spot), leg: legBetween(proposal.from, proposal.spot) }}
          />
        </svg>
        <IslandButtons
          view={view}
          islands={islands}
          labels={labels}
          covered={covered}
          moving={moving?.island.id}
          onPick={(island) => (moving ? plotting.pickUp(island) : show({ kind: 'epic', island }))}
        />
        <div className={css.crosshair} style={{ left: crosshair[0], top: crosshair[1] }} />
        <p id={keys} className={css.keys}>
          {t('Arrows steer, Enter {action}, + and − zoom, 0 finds the ship.', { action: LABELS[mode] })}
        </p>
      </div>
      <p className="unseen" aria-live="polite">
        {aim && bearingOf(spotAt(onChart(view, crosshair)), islands)}
      </p>
      <Tools onZoom={camera.zoomBy} onHome={camera.release} />
      <PingMarks view={view} onFollow={camera.centreOn} />
    </>
  );
}
