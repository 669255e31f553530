import { HOME, type Isle, LANDMARKS, LANDS, type Place, SEAS } from './places';
import { type Point, project } from './projection';
import type { Line } from './route';
import { around, type Box, inSight, onScreen, overlap, type View } from './view';

export const TYPE = {
  island: { size: 17, spacing: 0 },
  landmark: { size: 14, spacing: 0 },
  sea: { size: 12, spacing: 3 },
  land: { size: 13, spacing: 5 },
};

export type Label = { id: string; kind: keyof typeof TYPE; text: string; box: Box; at: Point };

const LONGEST = 28;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join('')}…` : name;
}

/** In ems. It is an estimate because a saved chart is laid out where no text can be measured. */
function breadth(letter: string): number {
  if (letter > '\u2dff' || /[MW@]/.test(letter)) return 1;
  if (/[ijlft.,’' ]/.test(letter)) return 0.3;
  return /[mw\p{Lu}]/u.test(letter) ? 0.7 : 0.46;
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [0.8, 0.8],
  [-0.8, 0.8],
  [0.8, -0.8],
  [-0.8, -0.8],
] as const;

type Sheet = { view: View; islands: readonly Isle[]; route: Line; obstacles: readonly Box[] };

/** Gives each name a free place beside its mark, the newest island's first. A name with no room waits for a closer view. */
export function layOutLabels({ view, islands, route, obstacles }: Sheet): Label[] {
  const where = ({ spot }: Place) => onScreen(view, project(spot));
  const taken = [...obstacles, ...[HOME, ...islands].map((place) => around(where(place), 22, 18))];
  const dots = route.map((point) => around(onScreen(view, point), 4)).filter(({ x, y }) => inSight(view, [x, y]));
  const labels: Label[] = [];
  const inView = (box: Box) =>
    inSight(view, [box.x, box.y], 3) && inSight(view, [box.x + box.width, box.y + box.height], 3);
  const free = (box: Box) => inView(box) && !taken.some((other) => overlap(box, other));

  function put(id: string, kind: Label['kind'], place: Place): void {
    const at = where(place);
    if (!inSight(view, at)) return;
    const region = kind === 'sea' || kind === 'land';
    if (kind === 'landmark' && !free(around(at, 6))) return;
    const text = region ? place.name.toUpperCase() : shortened(place.name);
    const { size, spacing } = TYPE[kind];
    const width = [...text].reduce((sum, letter) => sum + breadth(letter) * size + spacing, 0);
    const height = size + 3;
    const beside = (gap: number) =>
      SIDES.map(([dx, dy]) =>
        around([at[0] + dx * gap + (Math.sign(dx) * width) / 2, at[1] + dy * (gap + height / 2)], width, height),
      );
    const choices = region ? [around(at, width, height)] : kind === 'island' ? [15, 22].flatMap(beside) : beside(6);
    // The ship's own island is named even if that touches a mark.
    const open = choices.filter(id === islands.at(-1)?.id && !choices.some(free) ? inView : free);
    const box = open.find((box) => !dots.some((dot) => overlap(box, dot))) ?? (kind === 'island' && open[0]);
    if (!box) return;
    taken.push(box, around(at, 6));
    labels.push({ id, kind, text, box, at });
  }

  for (const island of islands.toReversed()) put(island.id, 'island', island);
  put(HOME.name, 'island', HOME);
  for (const [index, place] of LANDMARKS.entries()) if (index < 2 || view.k > 0.3) put(place.name, 'landmark', place);
  for (const [index, place] of SEAS.entries()) if (index < 3 || view.k > 0.3) put(`sea-${index}`, 'sea', place);
  for (const place of LANDS) if (view.k > 0.08) put(place.name, 'land', place);
  return labels;
}
