import { clamp, HEIGHT, type Point, WIDTH } from './projection';

export type Size = { width: number; height: number };
export type Box = Size & { x: number; y: number };
/** A window on the chart: its size in pixels, its scale, and where the chart's corner falls in it. */
export type View = Size & { k: number; x: number; y: number };

export function onScreen({ k, x, y }: View, point: Point): Point {
  return [point[0] * k + x, point[1] * k + y];
}

export function onChart({ k, x, y }: View, point: Point): Point {
  return [(point[0] - x) / k, (point[1] - y) / k];
}

export function inSight({ width, height }: Size, [x, y]: Point, margin = 0): boolean {
  return x >= margin && y >= margin && x <= width - margin && y <= height - margin;
}

export function around([x, y]: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The scale at which the whole chart shows. */
export function widest({ width, height }: Size): number {
  return Math.min(width / WIDTH, height / HEIGHT);
}

function span(values: number[]) {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return { middle: (least + most) / 2, length: most - least };
}

/** The view that shows every point, with room for the ship and the names, and enough coast to tell where it is. */
export function fitted({ width, height }: Size, points: readonly Point[]): View {
  const [across, down] = [span(points.map(([x]) => x)), span(points.map(([, y]) => y))];
  const room = { width: width - Math.min(220, width * 0.3), height: height - Math.min(130, height * 0.42) };
  const closest = clamp(width / 1700, 0.3, 0.7);
  const k = clamp(Math.min(room.width / across.length, room.height / down.length), widest({ width, height }), closest);
  const offset = (pixels: number, whole: number, middle: number) =>
    whole * k < pixels ? (pixels - whole * k) / 2 : clamp(pixels / 2 - middle * k, pixels - whole * k, 0);
  return { width, height, k, x: offset(width, WIDTH, across.middle), y: offset(height, HEIGHT, down.middle - 8 / k) };
}

/** The view of as much of a route's end as shows at a scale of `least` or closer. */
export function following(size: Size, route: readonly Point[], least: number): View {
  const view = fitted(size, route);
  return view.k >= least || route.length < 2 ? view : following(size, route.slice(Math.ceil(route.length / 10)), least);
}
