import type { Scene } from '../../src/table/scene';
import type { Choice, Move } from './chooser';

export function oracleMoves(_scene: Scene, _choice: Choice): Move[] {
  return [];
}
