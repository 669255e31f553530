import { EMPTY_TABLE, type Island, ITHACA, type Spot } from '@wine-dark-sea/rules/core';
import { nextSpot } from '@wine-dark-sea/rules/features';
import { expect, test } from 'vitest';
import { layOutLabels } from '../src/features/chart/labels';
import { distance, project, spotAt } from '../src/features/chart/projection';
import { legBetween, legsThrough } from '../src/features/chart/route';
import { fitted, overlap } from '../src/features/chart/view';
import { cellAt, OPEN, offing } from '../src/features/chart/waters';

/** The islands of a voyage whose GMs never choose a spot. */
function leftToTheWind(count: number): Island[] {
  const island = new Map<string, Island>();
  for (let order = 1; order <= count; order++) {
    const [id, spot] = [`island ${order}`, nextSpot({ ...EMPTY_TABLE, island })];
    island.set(id, { kind: 'island', id, order, name: `Isle of the ${order} Bees`, text: '', spot, gm: '' });
  }
  return [...island.values()];
}

const depthAt = (spot: Spot) => offing(cellAt(project(spot)));

test('the coast has Sicily, Crete and Spain as land, and the sea between them as water', () => {
  const land = [
    { lon: 14, lat: 37.5 },
    { lon: 24.9, lat: 35.2 },
    { lon: -4, lat: 40 },
  ];
  expect(land.map(depthAt)).toEqual([0, 0, 0]);
  expect(depthAt({ lon: 19, lat: 35 })).toBe(OPEN);
  expect(spotAt(project(ITHACA))).toEqual(ITHACA);
});

test('however long the voyage, each island lies in open water and apart from the rest', () => {
  const spots = leftToTheWind(150).map(({ spot }) => spot);
  expect(spots.filter((spot) => depthAt(spot) < OPEN)).toEqual([]);
  const gaps = spots.flatMap((a, index) => spots.slice(0, index).map((b) => distance(project(a), project(b))));
  expect(Math.min(...gaps)).toBeGreaterThan(50);
});

test('the route keeps to the water once it is clear of Ithaca', () => {
  const route = legsThrough(leftToTheWind(30).map(({ spot }) => spot)).flat();
  const aground = route.filter((point) => offing(cellAt(point)) === 0 && distance(point, project(ITHACA)) > 30);
  expect(aground.map(spotAt)).toEqual([]);
});

test('the way from the Gulf of Lion to Biscay is through the Pillars', () => {
  const leg = legBetween({ lon: 4, lat: 42.5 }, { lon: -4, lat: 45 });
  expect(Math.min(...leg.map((point) => distance(point, project({ lon: -5.6, lat: 35.96 }))))).toBeLessThan(15);
});

test('an island far inland is still reached', () => {
  const oasis = { lon: 10, lat: 22 };
  expect(legBetween(ITHACA, oasis).at(-1)).toEqual(project(oasis));
});

test.each([1, 3, 9, 30])('no two names collide in a view of %i islands', (count) => {
  const islands = leftToTheWind(30);
  const route = legsThrough(islands.slice(0, count).map(({ spot }) => spot)).flat();
  const labels = layOutLabels({ view: fitted({ width: 800, height: 420 }, route), islands, route, obstacles: [] });
  expect(labels.map(({ id }) => id)).toContain(`island ${count}`);
  expect(labels.filter((a) => labels.some((b) => a !== b && overlap(a.box, b.box)))).toEqual([]);
});
