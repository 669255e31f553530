import { ITHACA, type Spot } from '@wine-dark-sea/rules/core';
import { between, distance, type Point, project } from './projection';
import { COLUMNS, cellAt, middleOf, offing, ROWS } from './waters';

export type Line = readonly Point[];

/** The cost of a cell by its distance from land. Land is dear but not barred, since some seas have no way in. */
const TOLLS = [60, 5, 3, 2, 1.4];
const toll = (cell: number) => TOLLS[offing(cell)] ?? 1;
const WAYS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => (dx || dy ? { dx, dy } : [])));

/** A search for a cell far inland would try the whole sea first, so it is aimed at the nearest shore instead. */
function waterNear([x, y]: Point): number {
  for (let reach = 0; ; reach += 10) {
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.1) {
      const cell = cellAt([x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
      if (offing(cell) > 0) return cell;
    }
  }
}

/** A* over the grid. Its queue is a bucket for each whole cost, which is exact enough for a drawing. */
function cheapestWay(from: Point, to: Point): Point[] {
  const [start, goal] = [waterNear(from), waterNear(to)];
  const costs = new Float32Array(COLUMNS * ROWS).fill(Infinity);
  const previous = new Int32Array(costs.length);
  const done = new Uint8Array(costs.length);
  const [goalX, goalY] = [goal % COLUMNS, Math.floor(goal / COLUMNS)];
  const buckets = [[start]];
  costs[start] = 0;
  for (let level = 0; !done[goal] && level < buckets.length; ) {
    const cell = buckets[level]?.pop();
    if (cell === undefined) level++;
    if (cell === undefined || done[cell]) continue;
    done[cell] = 1;
    for (const { dx, dy } of WAYS) {
      const x = (cell % COLUMNS) + dx;
      const y = Math.floor(cell / COLUMNS) + dy;
      const next = y * COLUMNS + x;
      if (x < 0 || x >= COLUMNS || y < 0 || y >= ROWS || done[next]) continue;
      const cost = (costs[cell] ?? 0) + toll(next) * (dx && dy ? Math.SQRT2 : 1);
      if (cost >= (costs[next] ?? 0)) continue;
      costs[next] = cost;
      previous[next] = cell;
      const bucket = Math.max(level, Math.floor(cost + Math.sqrt((goalX - x) ** 2 + (goalY - y) ** 2)));
      buckets[bucket] ??= [];
      buckets[bucket].push(next);
    }
  }
  const way = [to];
  for (let cell = goal; cell !== start; cell = previous[cell] ?? start) way.push(middleOf(cell));
  return [...way, from].reverse();
}

/** Evens out the grid's corners, but never by pulling a point towards a shore that it is already close to. */
function eased(way: Point[]): Point[] {
  let line = way;
  for (let pass = 0; pass < 160; pass++) {
    line = line.map((point, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      if (!before || !after) return point;
      const moved = between(point, between(before, after, 0.5), 0.6);
      return offing(cellAt(moved)) >= Math.min(pass < 150 ? 2 : 1, offing(cellAt(point))) ? moved : point;
    });
  }
  return line;
}

function arc(from: Point, to: Point, bow: number): Point[] {
  const [x, y] = between(from, to, 0.5);
  const pull: Point = [x + (to[1] - from[1]) * bow, y - (to[0] - from[0]) * bow];
  const count = Math.ceil(distance(from, to) / 10) + 1;
  return Array.from({ length: count + 1 }, (_, index) =>
    between(between(from, pull, index / count), between(pull, to, index / count), index / count),
  );
}

const legs = new Map<string, Line>();

/** A gentle arc where there is sea room for one, and otherwise the way round the land. */
export function legBetween(start: Spot, end: Spot): Line {
  const key = [start.lon, start.lat, end.lon, end.lat].join();
  const [from, to] = [project(start), project(end)];
  const leg =
    legs.get(key) ??
    [0.18, -0.18, 0.08, -0.08]
      .map((bow) => arc(from, to, bow))
      .find((line) => line.every((point) => offing(cellAt(point)) > 2)) ??
    eased(cheapestWay(from, to));
  legs.set(key, leg);
  return leg;
}

/** One leg for each spot, the first of them from Ithaca. */
export function legsThrough(spots: readonly Spot[]): Line[] {
  return spots.map((spot, index) => legBetween(spots[index - 1] ?? ITHACA, spot));
}

export function lengthOf(line: Line): number {
  return line.reduce((sum, point, index) => sum + distance(line[index - 1] ?? point, point), 0);
}

/** The start of a line, as far as `length`. */
export function upTo(line: Line, length: number): Line {
  let left = Math.max(0, length);
  for (const [index, point] of line.entries()) {
    const last = line[index - 1] ?? point;
    const step = distance(last, point);
    if (step > left) return [...line.slice(0, index), between(last, point, left / step)];
    left -= step;
  }
  return line;
}
