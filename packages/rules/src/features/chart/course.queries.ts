import { all, byOrder, type Table } from '../../engine';
import { ITHACA, type Spot } from '../../model';

/** West by Sicily and Sardinia, through the Pillars, and then round Ocean from the warm south to the cold north. */
const COURSE: readonly Spot[] = (
  [
    [17.6, 36.3],
    [13.2, 35.1],
    [11.6, 38.9],
    [6.6, 38.2],
    [4.9, 41.2],
    [0.6, 37.5],
    [-3.7, 36],
    [-8.8, 35.2],
    [-12.6, 32.4],
    [-15.4, 30.9],
    [-20, 29],
    [-18.6, 24.6],
    [-21.2, 20.4],
    [-26.4, 20],
    [-29.2, 24.4],
    [-25, 27.6],
    [-28.2, 32],
    [-22.6, 33.6],
    [-18.4, 37],
    [-13.4, 39.6],
    [-17.6, 43],
    [-23.6, 42.4],
    [-28.4, 45.6],
    [-22.4, 48.2],
    [-15.2, 48.8],
    [-17.4, 52.8],
    [-23.4, 54],
    [-29, 56],
  ] as const
).map(([lon, lat]) => ({ lon, lat }));

/** The distance kept from earlier islands, in degrees of latitude. */
const SEA_ROOM = 1.5;

function apart(a: Spot, b: Spot): number {
  return Math.hypot((a.lon - b.lon) * Math.cos(((a.lat + b.lat) * Math.PI) / 360), a.lat - b.lat);
}

function nearestFirst(spots: readonly Spot[], to: Spot): Spot[] {
  return spots.toSorted((a, b) => apart(a, to) - apart(b, to));
}

/** What is left of the course, from the nearest spot that a ship at `last` has not passed. */
function ahead(last: Spot): readonly Spot[] {
  const [nearest = last] = nearestFirst(COURSE, last);
  const index = COURSE.indexOf(nearest);
  const following = COURSE[index + 1];
  const passed = following && apart(last, following) < apart(nearest, following);
  return COURSE.slice(passed ? index + 1 : index);
}

/** A lattice over the far west, where the only land is the Azores. */
function deepOcean(step: number): Spot[] {
  const spots: Spot[] = [];
  for (let lat = 19; lat <= 56; lat += step) {
    for (let lon = -30; lon <= -20; lon += step) if (lat < 36 || lat > 41) spots.push({ lon, lat });
  }
  return spots;
}

/** Where the next island lies unless the GM puts it elsewhere. */
export function nextSpot(table: Table): Spot {
  const taken = all(table, 'island')
    .sort(byOrder)
    .map(({ spot }) => spot);
  const last = taken.at(-1);
  const clear = (room: number) => (spot: Spot) => taken.every((other) => apart(spot, other) >= room);
  let found = (last ? ahead(last) : COURSE).find(clear(SEA_ROOM));
  // A voyage that outlasts the course wanders Ocean, where the islands lie closer as it fills.
  for (let step = 4; !found; step /= 2) found = nearestFirst(deepOcean(step), last ?? ITHACA).find(clear(step / 2));
  return found;
}
