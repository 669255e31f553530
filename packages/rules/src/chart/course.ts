import type { Table } from '../table/table';
import type { Spot } from './spot';

const COURSE = [
  [17.6, 36.2],
  [12.9, 35.2],
  [11.4, 39.6],
  [6, 38.6],
  [0.6, 37.2],
  [-3.6, 36.1],
  [-9.4, 35.2],
  [-14, 37.6],
] as const;

/** Where the next island lies unless the GM puts it elsewhere. */
export function nextSpot(table: Table): Spot {
  const [lon, lat] = COURSE[table.island.size % COURSE.length] ?? COURSE[0];
  return { lon, lat };
}
