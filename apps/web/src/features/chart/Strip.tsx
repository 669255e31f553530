import { mayLand } from '@wine-dark-sea/rules/features';
import { useRef } from 'react';
import { show, useRuleContext } from '../../session';
import { useSize } from './camera';
import css from './chart.module.css';
import { Drawing } from './Drawing';
import { useCourse } from './islands';
import { layOutLabels } from './labels';
import { PingMarks } from './PingMarks';
import { HOME } from './places';
import { project } from './projection';
import { hullOf, shipPositionOf } from './ship';
import { fitted, onScreen, type Size } from './view';

function Glimpse({ size }: { size: Size }) {
  const { islands, route, sailed } = useCourse();
  const centred = fitted(size, [sailed.at(-1) ?? project(HOME.spot)]);
  // Halfway between the ship and its island, and left of the middle, which leaves the corner to the caption.
  const [, shipY] = shipPositionOf(centred, sailed).at;
  const [, islandY] = onScreen(centred, sailed.at(-1) ?? project(HOME.spot));
  const view = { ...centred, x: Math.min(0, centred.x - 30), y: centred.y - (shipY - islandY) / 2 };
  const caption = { x: size.width - 110, y: 0, width: 110, height: 26 };
  const labels = layOutLabels({ view, islands, route, obstacles: [caption, hullOf(shipPositionOf(view, route))] });
  return (
    <>
      <svg width={size.width} height={size.height} aria-hidden="true">
        <Drawing
          view={view}
          islands={islands}
          sailed={sailed}
          labels={labels}
          savedSeat={shipPositionOf(view, sailed)}
        />
      </svg>
      <PingMarks view={view} />
    </>
  );
}

/** Lies over a picture, and opens the large chart. */
export function Opener({ caption = 'Open the chart' }: { caption?: string }) {
  return (
    <button type="button" className={css.opener} onClick={() => show({ kind: 'chart' })}>
      <span>{caption}</span>
    </button>
  );
}

/** The ship's surroundings, for a phone. It takes no gestures, so the page scrolls over it. */
export function Strip() {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const placing = !mayLand(useRuleContext());
  return (
    <div ref={frame} className={css.frame}>
      {size && <Glimpse size={size} />}
      <Opener caption={placing ? 'Place the island' : undefined} />
    </div>
  );
}
