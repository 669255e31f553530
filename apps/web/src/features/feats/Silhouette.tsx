import type { FeatId } from '@wine-dark-sea/rules/feats';
import css from './scenes.module.css';

/** A figure as on a black-figure vase, facing right on a ground of 64 by 48: strokes of three weights, and solid shapes. */
type Drawing = { head?: [number, number]; trunk?: string; limbs?: string; fine?: string; solid?: string };

const HORSE_LEGS = 'M42 30l9 3 4 7M40 31l5 7-2 8M21 30l-8 7-7 2M24 31l-3 8-6 7M18 24q-7-3-11 4';
const HORSE = 'M17 27q0-6 8-6h14l8-12 1-5 3 4 9 8-2 3-7-3-4 12q-2 6-8 5H24q-7 0-7-6z';
const HULL = 'M2 24q1 11 11 12h40l4-9 2 1-1 10 6 4-8 2H17Q1 42 2 24z';

const DRAWINGS = {
  runner: {
    head: [39, 7],
    trunk: 'M36 15l-6 12',
    limbs: 'M36 15l7 7 8-5M36 15H26l-6 7M30 27l12 5-2 13h4M30 27l-6 10-12-2-2 4',
  },
  walker: {
    head: [32, 6],
    trunk: 'M31 14l-1 13',
    limbs: 'M31 15l6 7 8-1M31 15l-6 6-1 7M30 27l7 8 2 11h4M30 27l-3 10-6 9h4',
    fine: 'M47 2l-3 45',
  },
  leaper: {
    head: [37, 8],
    trunk: 'M34 16l-6 10',
    limbs: 'M34 16l10 1 9-5M34 16l-11-3-7-6M28 26l13 2 9 9 3-2M28 26l-8 9-13 1',
  },
  creeper: {
    head: [44, 18],
    trunk: 'M38 23l-13 7',
    limbs: 'M37 24l4 8 9 1M36 24l-9-3-6 3M25 30l11 6-3 10h5M25 30l-5 11-12 5',
    fine: 'M20 37l42-6',
  },
  rider: { head: [33, 5], trunk: 'M32 12l-1 8', limbs: `${HORSE_LEGS}M32 12l9 4`, solid: HORSE },
  charioteer: {
    head: [12, 7],
    trunk: 'M11 15v12',
    limbs: 'M11 15l11 4M51 32l7 3 3 6M49 33l3 6-2 7M34 32l-5 7-4 6M37 33l1 7-4 6',
    fine: 'M22 19l34-2M18 33h14M4 39a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0h15m-7.5-7.5v15',
    solid: 'M4 25h15l1 9H4zM30 29q0-5 7-5h11l5-11 1-4 2 3 8 7-2 3-6-3-2 11q-1 5-7 5H36q-6 0-6-6z',
  },
  skier: {
    head: [40, 12],
    trunk: 'M36 19l-10 8',
    limbs: 'M35 20l4 7 7-1M26 27l10 7-5 10',
    fine: 'M8 46h42q6 0 8-5M46 25L18 42',
  },
  rower: { head: [35, 16], trunk: 'M34 24l-3 11', limbs: 'M34 24l-11 5', fine: 'M21 26l21 21', solid: HULL },
  sailor: { fine: 'M32 1v36M15 5h34M49 5l8 23M15 5L5 30', solid: `${HULL}M17 7h30q6 11 1 22H18q5-11-1-22z` },
  swimmer: {
    head: [46, 32],
    trunk: 'M39 37l-15 3',
    limbs: 'M39 37l10 3 12-2M38 36l-4-10 10-5M24 40l-11-2-9 2M24 40l-9 4-10 1',
  },
  climber: {
    head: [31, 9],
    trunk: 'M32 17l-2 12',
    limbs: 'M32 17l9-4 3-10M32 18l7 5 7-3M30 29l11 1-1 9h4M30 29l-1 9-2 8h4',
  },
  lifter: {
    head: [32, 20],
    trunk: 'M32 27v7',
    limbs: 'M32 27l-10-3-1-10M32 27l10-3 1-10M32 34l-8 4v8h-3M32 34l8 4v8h3',
    solid: 'M16 11q0-8 10-10h12q11 2 10 9l-4 4H20z',
  },
  hoplite: {
    head: [30, 10],
    trunk: 'M29 17l-1 12',
    limbs: 'M29 17l-10-1-1-7M28 29l10 6 1 11h4M28 29l-6 9-8 8h4',
    fine: 'M3 7l52 6',
    solid: 'M54 10l10 4-11 2zM22 9q0-9 9-9 5 0 6 4-9-3-12 9zM30 24a9 9 0 1 0 18 0 9 9 0 1 0-18 0z',
  },
  archer: {
    head: [29, 7],
    trunk: 'M29 15v13',
    limbs: 'M29 16h19M29 16l-11-2 12 2M29 28l8 8 1 10h4M29 28l-5 9-6 9h4',
    fine: 'M42 1q14 15 0 30L31 16zM31 16h29',
  },
  thrower: {
    head: [30, 9],
    trunk: 'M29 17l1 12',
    limbs: 'M29 17l-11-1-3-8M29 17l10 1 8-4M30 29l9 7 2 10h4M30 29l-7 8-7 9h4',
    fine: 'M2 10l44-9',
  },
  fallen: { head: [9, 42], trunk: 'M17 44h14', limbs: 'M18 43l5-7 7 3M31 44l10-9 8 11h4M31 45l26 1 1-4' },
  mark: {
    fine: 'M20 20a12 12 0 1 0 24 0 12 12 0 1 0-24 0M26 20a6 6 0 1 0 12 0 6 6 0 1 0-12 0',
    limbs: 'M28 33l-5 13M36 33l5 13M32 20h0',
  },
} satisfies Record<string, Drawing>;

export type Pose = keyof typeof DRAWINGS;

export const POSES: Record<FeatId, Pose> = {
  race: 'runner',
  pursuit: 'runner',
  march: 'walker',
  run: 'runner',
  climb: 'climber',
  fall: 'leaper',
  jump: 'leaper',
  stalk: 'creeper',
  ride: 'rider',
  drive: 'charioteer',
  ski: 'skier',
  row: 'rower',
  sail: 'sailor',
  swim: 'swimmer',
  dive: 'swimmer',
  wield: 'hoplite',
  throw: 'thrower',
  hurl: 'thrower',
  sling: 'thrower',
  bow: 'archer',
  lift: 'lifter',
  check: 'walker',
};

export function Silhouette({ pose }: { pose: Pose }) {
  const { head, trunk, limbs, fine, solid }: Drawing = DRAWINGS[pose];
  return (
    <svg className={css.silhouette} viewBox="0 0 64 48" aria-hidden="true">
      {head && <circle cx={head[0]} cy={head[1]} r="4.4" />}
      <path d={solid} />
      <g fill="none" stroke="currentColor" strokeLinecap="round" strokeLinejoin="round">
        <path d={trunk} strokeWidth="7" />
        <path d={limbs} strokeWidth="3.4" />
        <path d={fine} strokeWidth="1.4" />
      </g>
    </svg>
  );
}
