import { useEffect, useRef, useState } from 'react';
import { HOME } from './places';
import { type Point, project } from './projection';
import { type Line, lengthOf, upTo } from './route';
import { around, type Box, onScreen, type View } from './view';

const PASSAGE_MS = 2600;

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** How much of the route has been sailed. When a leg is added the ship takes its time, and otherwise it is there at once. */
export function useSailed(legs: readonly Line[]): Line {
  const count = legs.length;
  const [reached, setReached] = useState(count);
  const latest = useRef(count);
  useEffect(() => {
    const from = latest.current;
    const began = performance.now();
    let frame = 0;
    function advance() {
      const time = from >= count || prefersStillness() ? 1 : (performance.now() - began) / PASSAGE_MS;
      latest.current = time >= 1 ? count : from + ((count - from) * (1 - Math.cos(time * Math.PI))) / 2;
      setReached(latest.current);
      if (time < 1) frame = requestAnimationFrame(advance);
    }
    advance();
    return () => cancelAnimationFrame(frame);
  }, [count]);
  const whole = Math.floor(reached);
  const current = legs[whole] ?? [];
  return [...legs.slice(0, whole).flat(), ...upTo(current, lengthOf(current) * (reached - whole))];
}

export type ShipPosition = { at: Point; westward: boolean };

/** Where the ship is drawn, in pixels: a little astern of the route's end, so that it does not hide the island. */
export function shipPositionOf(view: View, sailed: Line): ShipPosition {
  const astern = (pixels: number) =>
    onScreen(view, upTo(sailed.toReversed(), pixels / view.k).at(-1) ?? project(HOME.spot));
  const [end, at] = [astern(0), astern(40)];
  // With too little route behind it, the ship lies off to the west of home.
  const short = Math.max(0, 40 - lengthOf(sailed) * view.k);
  // The mast would hide an island to the north, so the ship then stands further off.
  const drop = Math.max(0, at[1] - end[1]) * 0.2;
  return { at: [at[0] - short, at[1] + drop + short / 3], westward: end[0] <= at[0] + 4 };
}

/** The room that the ship takes up, which names keep clear of. */
export function hullOf({ at: [x, y] }: ShipPosition): Box {
  return around([x, y - 10], 56, 36);
}
