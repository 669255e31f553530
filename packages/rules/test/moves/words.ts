import type { Scene } from '../../src/table/scene';
import type { Choice, Move } from './chooser';

export const WORDS_WEIGHTS: Record<string, number> = {};

export function wordsMoves(_scene: Scene, _choice: Choice): Move[] {
  return [];
}
