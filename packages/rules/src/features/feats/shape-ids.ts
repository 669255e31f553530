import type { FeatId, Terms } from '../../model/records/feats';

export type ShapeId = 'trial' | 'track' | 'stages' | 'march' | 'run' | 'jump' | 'lift' | 'stalk' | 'blows';

/** How each feat is played out. A `craft` is a trial, unless its terms make it a race or a pursuit. */
const SHAPE_IDS: Record<FeatId, ShapeId | 'craft'> = {
  race: 'track',
  pursuit: 'track',
  march: 'march',
  run: 'run',
  climb: 'stages',
  fall: 'stages',
  jump: 'jump',
  stalk: 'stalk',
  ride: 'craft',
  drive: 'craft',
  ski: 'craft',
  row: 'craft',
  sail: 'craft',
  swim: 'trial',
  dive: 'stages',
  wield: 'blows',
  throw: 'blows',
  hurl: 'blows',
  sling: 'blows',
  bow: 'blows',
  lift: 'lift',
  check: 'trial',
};

const WATERS: Record<Terms['water'], ShapeId> = { calm: 'trial', stages: 'stages', strength: 'lift' };

export function mannerOf({ feat, manner }: Terms): Terms['manner'] {
  if (feat === 'race' || feat === 'pursuit') return feat;
  return SHAPE_IDS[feat] === 'craft' ? manner : 'alone';
}

export function shapeIdOf(terms: Terms): ShapeId {
  if (mannerOf(terms) !== 'alone') return 'track';
  const shape = terms.feat === 'swim' ? WATERS[terms.water] : SHAPE_IDS[terms.feat];
  return shape === 'craft' ? 'trial' : shape;
}
