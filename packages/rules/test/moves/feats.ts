import type { Scene } from '../../src/table/scene';
import type { Choice, Move } from './chooser';

export const FEATS_WEIGHTS: Record<string, number> = {};

export function featsMoves(_scene: Scene, _choice: Choice): Move[] {
  return [];
}
