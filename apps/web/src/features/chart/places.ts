import { ITHACA, type Spot } from '@wine-dark-sea/rules/core';
import { distance, project } from './projection';

export type Place = { name: string; spot: Spot };
export type Isle = Place & { id: string };

export const HOME: Place = { name: 'Ithaca', spot: ITHACA };

const at = (name: string, lon: number, lat: number): Place => ({ name, spot: { lon, lat } });

export const LANDMARKS = [
  at('Troy', 26.24, 39.96),
  at('The Pillars of Heracles', -5.6, 36.02),
  at('Pylos', 21.7, 37.03),
  at('Knossos', 25.16, 35.3),
  at('Etna', 15, 37.75),
  at('Pharos', 29.89, 31.21),
  at('Sidon', 35.37, 33.56),
  at('Colchis', 41.7, 42.15),
  at('Tartessos', -6.4, 36.9),
  at('Atlas', -7.9, 31.06),
];

export const SEAS = [
  at('Okeanos', -17, 40.5),
  at('Okeanos', -24, 24),
  at('Okeanos', -22, 52),
  at('The Great Sea', 22, 34),
  at('Tyrrhenian Sea', 12.2, 40.2),
  at('Euxine Sea', 34.5, 43.2),
];

export const LANDS = [at('Libya', 12, 29.5), at('Europa', 12, 48.5), at('Asia', 34, 39), at('Iberia', -4, 40.2)];

const POINTS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** A spot in words, for whoever cannot see it: "south-west of Ithaca". */
export function bearingOf(spot: Spot, islands: readonly Place[]): string {
  const point = project(spot);
  const away = (place: Place) => distance(project(place.spot), point);
  const nearest = [...islands, ...LANDMARKS].reduce((best, place) => (away(place) < away(best) ? place : best), HOME);
  if (away(nearest) < 40) return `at ${nearest.name}`;
  const [x, y] = project(nearest.spot);
  const eighths = Math.round(Math.atan2(point[1] - y, point[0] - x) / (Math.PI / 4));
  return `${away(nearest) > 600 ? 'far ' : ''}${POINTS.at(eighths)} of ${nearest.name}`;
}
