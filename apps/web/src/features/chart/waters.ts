import coast from './coast.json';
import { clamp, HEIGHT, type Point, WIDTH } from './projection';

/** Small enough to leave the strait at the Pillars open. */
const CELL = 10;
export const COLUMNS = Math.round(WIDTH / CELL);
export const ROWS = Math.floor(HEIGHT / CELL);
/** This many cells from land, the water is open. */
export const OPEN = 5;

/** For each row of cells, where the coast crosses it. */
function crossings(): number[][] {
  const rows = Array.from({ length: ROWS }, (): number[] => []);
  for (const ring of coast.split('z')) {
    const [startX = 0, startY = 0, ...steps] = ring.match(/-?\d+/g)?.map(Number) ?? [];
    let [x, y] = [startX, startY];
    for (let index = 0; index <= steps.length; index += 2) {
      const [dx, dy] = [steps[index] ?? startX - x, steps[index + 1] ?? startY - y];
      const [top, bottom] = [Math.min(y, y + dy), Math.max(y, y + dy)];
      for (let row = Math.ceil(top / CELL - 0.5); (row + 0.5) * CELL < bottom; row++)
        rows[row]?.push(x + (dx * ((row + 0.5) * CELL - y)) / dy);
      x += dx;
      y += dy;
    }
  }
  return rows.map((row) => row.sort((a, b) => a - b));
}

function survey(): Uint8Array {
  const cells = new Uint8Array(COLUMNS * ROWS).fill(OPEN);
  crossings().forEach((xs, row) => {
    const cell = (x = 0) => row * COLUMNS + Math.round(x / CELL);
    for (let index = 0; index < xs.length; index += 2) cells.fill(0, cell(xs[index]), cell(xs[index + 1]));
  });
  // One sweep each way carries the distance from land across the whole grid.
  for (const way of [1, -1]) {
    for (let cell = way > 0 ? 0 : cells.length - 1; cell >= 0 && cell < cells.length; cell += way) {
      const nearest = Math.min(cells[cell - way] ?? OPEN, cells[cell - way * COLUMNS] ?? OPEN);
      cells[cell] = Math.min(cells[cell] ?? 0, nearest + 1);
    }
  }
  return cells;
}

let surveyed: Uint8Array | undefined;

/** How far a cell is from land: 0 on it, and `OPEN` at most. */
export function offing(cell: number): number {
  surveyed ??= survey();
  return surveyed[cell] ?? 0;
}

export function cellAt([x, y]: Point): number {
  return clamp(Math.floor(y / CELL), 0, ROWS - 1) * COLUMNS + clamp(Math.floor(x / CELL), 0, COLUMNS - 1);
}

export function middleOf(cell: number): Point {
  return [((cell % COLUMNS) + 0.5) * CELL, (Math.floor(cell / COLUMNS) + 0.5) * CELL];
}
