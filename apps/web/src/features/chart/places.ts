import { ITHACA, type Spot } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { distance, project } from './projection';

export type Place = { name: string; spot: Spot };
export type Isle = Place & { id: string };

export const HOME: Place = { name: t('Ithaca'), spot: ITHACA };

const at = (name: string, lon: number, lat: number): Place => ({ name, spot: { lon, lat } });

export const LANDMARKS = [
  at(t('Troy'), 26.24, 39.96),
  at(t('The Pillars of Heracles'), -5.6, 36.02),
  at(t('Pylos'), 21.7, 37.03),
  at(t('Knossos'), 25.16, 35.3),
  at(t('Etna'), 15, 37.75),
  at(t('Pharos'), 29.89, 31.21),
  at(t('Sidon'), 35.37, 33.56),
  at(t('Colchis'), 41.7, 42.15),
  at(t('Tartessos'), -6.4, 36.9),
  at(t('Atlas'), -7.9, 31.06),
];

export const SEAS = [
  at(t('Okeanos'), -17, 40.5),
  at(t('Okeanos'), -24, 24),
  at(t('Okeanos'), -22, 52),
  at(t('The Great Sea'), 22, 34),
  at(t('Tyrrhenian Sea'), 12.2, 40.2),
  at(t('Euxine Sea'), 34.5, 43.2),
];

export const LANDS = [
  at(t('Libya'), 12, 29.5),
  at(t('Europa'), 12, 48.5),
  at(t('Asia'), 34, 39),
  at(t('Iberia'), -4, 40.2),
];

const POINTS = [
  t('east'),
  t('south-east'),
  t('south'),
  t('south-west'),
  t('west'),
  t('north-west'),
  t('north'),
  t('north-east'),
];

/** A spot in words, for whoever cannot see it: "south-west of Ithaca". */
export function bearingOf(spot: Spot, islands: readonly Place[]): string {
  const point = project(spot);
  const away = (place: Place) => distance(project(place.spot), point);
  const nearest = [...islands, ...LANDMARKS].reduce((best, place) => (away(place) < away(best) ? place : best), HOME);
  if (away(nearest) < 40) return t('at {nearest}', { nearest: nearest.name });
  const [x, y] = project(nearest.spot);
  const eighths = Math.round(Math.atan2(point[1] - y, point[0] - x) / (Math.PI / 4));
  const direction = POINTS.at(eighths) ?? '';
  return away(nearest) > 600
    ? t('far {direction} of {nearest}', { direction, nearest: nearest.name })
    : t('{direction} of {nearest}', { direction, nearest: nearest.name });
}
