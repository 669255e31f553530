import * as z from 'zod/mini';
import { complaint, msg } from '../../lib';

/** How far the chart reaches, in degrees east and north. */
export const EDGES = { west: -32, east: 44, south: 14, north: 58 };

const OFF_THE_CHART = complaint(msg('spot-off-chart', 'That spot is off the chart.'));

function degrees(least: number, most: number) {
  return z.number(OFF_THE_CHART).check(z.gte(least, OFF_THE_CHART), z.lte(most, OFF_THE_CHART));
}

export const spot = z.strictObject({ lon: degrees(EDGES.west, EDGES.east), lat: degrees(EDGES.south, EDGES.north) });
export type Spot = z.infer<typeof spot>;

export const ITHACA: Spot = { lon: 20.68, lat: 38.42 };
