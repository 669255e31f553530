import { atSea, type Voyage } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { all } from '../src/engine/table';
import { nextSpot } from '../src/features/chart/course.queries';
import type { Spot } from '../src/model/records/spot';

const landAt = (table: Voyage, spot?: Spot) => table.by(table.gm, 'island.landfall', { name: 'Noon', text: '', spot });
const spots = ({ table }: Voyage) => all(table, 'island').map(({ spot }) => spot);

describe('the next island', () => {
  test('lies where the GM puts it', () => {
    expect(spots(landAt(atSea(), { lon: 25, lat: 39 }))).toEqual([{ lon: 25, lat: 39 }]);
  });

  test('otherwise lies further west, and the eighth is beyond the Pillars', () => {
    const table = atSea();
    for (let count = 0; count < 8; count++) landAt(table).reckon().settle();
    expect(spots(table).map(({ lon }) => lon < -5.6)).toEqual([...Array(7).fill(false), true]);
  });

  test('carries on from wherever the last one was put', () => {
    const beyond = nextSpot(landAt(atSea(), { lon: -9.5, lat: 35 }).table);
    expect(beyond.lon).toBeLessThan(-10);
    expect(beyond.lon).toBeGreaterThan(-15);
    expect(nextSpot(landAt(atSea(), { lon: 30, lat: 34 }).table)).toEqual(nextSpot(atSea().table));
  });

  test('is never put on an earlier one, when the ship turns back', () => {
    const table = landAt(atSea()).reckon().settle();
    landAt(table, { lon: 25, lat: 39 });
    expect(nextSpot(table.table).lon).toBeLessThan(spots(table)[0].lon - 2);
  });
});

describe('moving an island', () => {
  const move = { island: 'Noon', spot: { lon: 5, lat: 40 } };
  const atNoon = () => landAt(atSea().naming('Noon'));

  test('is for the GM alone', () => {
    expect(atNoon().refusal('East', 'chart.place', move)).toBe('Only the GM can move an island.');
    expect(spots(atNoon().by('North', 'chart.place', move))).toEqual([move.spot]);
  });

  test('needs an island, and a spot on the chart', () => {
    expect(atNoon().refusal('North', 'chart.place', { ...move, island: 'Dusk' })).toBe('There is no such island.');
    expect(atNoon().refusal('North', 'chart.place', { ...move, spot: { lon: 90, lat: 0 } })).toContain('off the chart');
  });
});
