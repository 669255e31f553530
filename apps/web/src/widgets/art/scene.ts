import type { Motif } from '@wine-dark-sea/rules/core';
import { seeded } from './seeded';

// A scene is 100 high and 250 wide. A narrow frieze crops it from the right, so the subject keeps to the first 110.

/** A drawing, and the left, top and side of its square. */
type Figure = readonly [motif: Motif, x: number, y: number, size: number];

export interface Scene {
  figures: Figure[];
  land?: string;
  strata?: string;
  column?: boolean;
}

const SHORE = 76;

/** How far down its square each standing thing meets the ground, in hundredths. */
const FEET: Partial<Record<Motif, number>> = {
  amphora: 97,
  anchor: 94,
  anvil: 85,
  'bearded-man': 90,
  boar: 78,
  bull: 86,
  cat: 92,
  cauldron: 94,
  cave: 76,
  centaur: 82,
  crab: 83,
  cup: 94,
  cyclops: 92,
  door: 87,
  flame: 95,
  goat: 89,
  heron: 93,
  horse: 88,
  hound: 90,
  lion: 78,
  loom: 91,
  lotus: 86,
  mountain: 73,
  oar: 88,
  owl: 90,
  ram: 83,
  scales: 87,
  seal: 84,
  serpent: 87,
  siren: 95,
  temple: 76,
  tortoise: 70,
  tower: 94,
  tree: 95,
  trident: 96,
  volcano: 77,
  well: 88,
  wheat: 96,
  wolf: 92,
  woman: 94,
  youth: 94,
};
const LANDFORMS: Motif[] = ['cave', 'mountain', 'temple', 'volcano'];
const SKY: Motif[] = ['eye', 'moon', 'sun', 'thunderbolt', 'wind', 'wing'];
const FLOCKS: Motif[] = ['bee', 'gull', 'star'];
const SHOALS: Motif[] = ['dolphin', 'fish', 'ship'];
const DEEPS: Motif[] = ['hand', 'net', 'octopus', 'wave', 'whirlpool'];
const LANDMARKS: Motif[] = ['tree', 'temple', 'tower', 'goat'];

/** These come in numbers, so another takes the landmark's place on the summit. */
const HERDS: Motif[] = ['door', 'flame', 'goat', 'lotus', 'oar', 'owl', 'ram', 'tree', 'wheat', 'wolf'];

export const OPEN_SEA: Scene = {
  figures: [
    ['dolphin', 20, 34, 70],
    ['dolphin', 112, 44, 56],
    ['dolphin', 182, 54, 44],
    ['star', 8, 14, 18],
    ['star', 44, 6, 12],
    ['star', 84, 14, 16],
    ['star', 140, 20, 13],
    ['moon', 190, 10, 30],
  ],
};

function standing(motif: Motif, middle: number, ground: number, size: number): Figure {
  return [motif, middle - size / 2, ground + 1 - (size * (FEET[motif] ?? 0)) / 100, size];
}

function flock(motif: Motif): Figure[] {
  return [
    [motif, 30, 22, 50],
    [motif, 4, 6, 28],
    [motif, 76, 6, 28],
  ];
}

function shoal(motif: Motif): Figure[] {
  return [
    [motif, 4, 32, 66],
    [motif, 66, 54, 38],
  ];
}

function subjectOf(motif: Motif): Scene {
  if (FEET[motif]) return { figures: [standing(motif, 60, SHORE, LANDFORMS.includes(motif) ? 88 : 74)] };
  if (SKY.includes(motif)) return { figures: [[motif, 22, 5, 60], standing('tree', 94, SHORE, 24)] };
  if (FLOCKS.includes(motif)) return { figures: flock(motif) };
  if (SHOALS.includes(motif)) return { figures: shoal(motif) };
  if (DEEPS.includes(motif)) return { figures: [[motif, 12, 22, 78]] };
  // What neither stands, flies nor swims is set on a column, as an offering.
  return { figures: [[motif, 33, 4, 54]], column: true };
}

/** The points of a broken slope between two others. */
function crags(seed: string, left: number, leftY: number, right: number, rightY: number): string {
  const ledge = (part: number) => {
    const x = left + (right - left) * part;
    const y = leftY + (rightY - leftY) * part + seeded(`${seed} ${part}`, 13) - 6;
    return `${x - 4} ${y} ${x + 4} ${y - 1}`;
  };
  return [0.25, 0.5, 0.75].map(ledge).join(' ');
}

/** A third thing, where its kind belongs: in the sky over the slope, in the sea, or on the ground beside the subject. */
function companionOf(motif: Motif, isAshore: boolean): Figure {
  if ([...SKY, ...FLOCKS].includes(motif)) return [motif, 104, 4, 36];
  if ([...SHOALS, ...DEEPS].includes(motif)) return isAshore ? [motif, -26, 56, 36] : [motif, 70, 50, 38];
  return FEET[motif] ? standing(motif, 118, SHORE - 5, 42) : [motif, 106, 10, 32];
}

/** A landmark that is not given is chosen by the seed. */
export function islandScene([motif, summit, companion]: readonly [Motif, ...Motif[]], seed: string): Scene {
  const peak = 166 + seeded(`${seed} peak`, 50);
  const top = 33 + seeded(`${seed} top`, 16);
  const isAshore = ![...SHOALS, ...DEEPS].includes(motif);
  const shore = isAshore ? `2 100 8 84 18 ${SHORE} 108 ${SHORE}` : '102 100 110 80';
  const ascent = crags(`${seed} up`, 112, SHORE - 6, peak - 16, top);
  const descent = crags(`${seed} down`, peak + 16, top + 6, 280, top + 12 + seeded(`${seed} far`, 40));
  const landmarks = HERDS.includes(motif) ? [motif] : LANDMARKS.filter((other) => other !== motif);
  const landmark = (summit && FEET[summit] ? summit : undefined) ?? landmarks[seeded(seed, landmarks.length)] ?? 'tree';
  const { figures, column } = subjectOf(motif);
  return {
    figures: [
      ...figures,
      standing(landmark, peak, top, top - 3),
      ...(companion ? [companionOf(companion, isAshore)] : []),
    ],
    column,
    land: `M${shore} ${ascent} ${peak - 16} ${top}h32L${descent} 280 100z`,
    strata: `M${peak - 6} ${top + 7}l-6 11-10 4-4 8m32-21 5 10-6 8 3 6m13-11 11 6 3 8`,
  };
}
