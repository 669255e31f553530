import { EDGES, type Spot } from '@wine-dark-sea/rules/core';

export type Point = readonly [x: number, y: number];

const RADIAN = Math.PI / 180;
/** Mercator's projection, at 100 units to a degree of longitude. A unit is about a kilometre. */
export const SCALE = 100 / RADIAN;

const northing = (lat: number) => SCALE * Math.asinh(Math.tan(lat * RADIAN));

export function project({ lon, lat }: Spot): Point {
  return [(lon - EDGES.west) * RADIAN * SCALE, northing(EDGES.north) - northing(lat)];
}

export const [WIDTH, HEIGHT] = project({ lon: EDGES.east, lat: EDGES.south });

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The nearest spot that is on the chart. */
export function spotAt([x, y]: Point): Spot {
  const lon = x / SCALE / RADIAN + EDGES.west;
  const lat = Math.atan(Math.sinh((northing(EDGES.north) - y) / SCALE)) / RADIAN;
  return {
    lon: clamp(Number(lon.toFixed(2)), EDGES.west, EDGES.east),
    lat: clamp(Number(lat.toFixed(2)), EDGES.south, EDGES.north),
  };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}
