import type { Scene } from '../../src/table/scene';
import type { Choice, Move } from './chooser';

export function pictureMoves(_scene: Scene, _choice: Choice): Move[] {
  return [];
}
