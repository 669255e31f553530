// Writes the chart's coastline from Natural Earth's 1:10m land, which is in the public domain.
// Run it with `npx tsx scripts/chart/coast.ts` after changing the chart's edges or its projection.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ITHACA } from '@wine-dark-sea/rules/core';
import { geoArea, geoMercator, geoStream } from 'd3-geo';
import { feature } from 'topojson-client';
import { presimplify } from 'topojson-simplify';
import {
  distance,
  HEIGHT,
  type Point,
  project,
  SCALE,
  spotAt,
  WIDTH,
} from '../../apps/web/src/features/chart/projection';

const source = createRequire(import.meta.url).resolve('world-atlas/land-10m.json');
const world: Parameters<typeof feature>[0] = JSON.parse(readFileSync(source, 'utf8'));
if (!world.objects.land) throw new Error(`${source} holds no land.`);

const land = feature(world, world.objects.land);
// A few specks in the source are wound backwards, which on a sphere makes land of everything but them.
const polygons = ('features' in land ? land.features : [land])
  .flatMap(({ geometry }) => (geometry.type === 'MultiPolygon' ? geometry.coordinates : []))
  .filter((coordinates) => geoArea({ type: 'Polygon', coordinates }) < 2 * Math.PI);

const rings: number[][][] = [];
const nothing = () => {};
const mercator = geoMercator()
  .scale(SCALE)
  .translate([...project({ lon: 0, lat: 0 })])
  .precision(0)
  .clipExtent([
    [0, 0],
    [WIDTH, HEIGHT],
  ]);
geoStream(
  { type: 'MultiPolygon', coordinates: polygons },
  mercator.stream({
    lineStart: () => void rings.push([]),
    point: (x, y) => void rings.at(-1)?.push([x, y]),
    lineEnd: nothing,
    polygonStart: nothing,
    polygonEnd: nothing,
  }),
);

/** The smallest bend that is kept, as an area. Home waters get the most detail, and the far north the least. */
function finest(point: Point): number {
  const { lon, lat } = spotAt(point);
  if (distance(point, project(ITHACA)) < 80) return 0.5;
  if (lon > 19 && lon < 29 && lat > 34 && lat < 42) return 2;
  return lat > 27 && lat < 46 ? 5 : 40;
}

/** The first point, then each step from the last, which compresses far better than positions do. */
function steps(ring: Point[]): number[] {
  return ring.flatMap(([x, y], index) => [x - (ring[index - 1]?.[0] ?? 0), y - (ring[index - 1]?.[1] ?? 0)]);
}

const coast = presimplify({ type: 'Topology', objects: {}, arcs: rings })
  .arcs.map((ring) =>
    ring.flatMap(([x = 0, y = 0, bend = 0]): Point[] =>
      bend < finest([x, y]) ? [] : [[Math.round(x), Math.round(y)]],
    ),
  )
  .filter((ring) => ring.length > 3)
  .map(
    (ring) =>
      `M${steps(ring)
        .join(' ')
        .replace(/^\d+ \d+/, '$&l')
        .replaceAll(' -', '-')}z`,
  );

writeFileSync(
  new URL('../../apps/web/src/features/chart/coast.json', import.meta.url),
  `${JSON.stringify(coast.join(''))}\n`,
);
