import type { Scene } from '../../src/engine/context';
import { all } from '../../src/engine/table';
import { type Choice, type Move, move } from './chooser';

export function pictureMoves({ table }: Scene, { idOf }: Choice): Move[] {
  return [move('picture.remove', { picture: idOf(all(table, 'picture')) })];
}
