import type { RuleContext } from '../../src/engine/context';
import { all } from '../../src/engine/table';
import { type Choice, type Move, move } from './chooser';

export function pictureMoves({ table }: RuleContext, { idOf }: Choice): Move[] {
  return [move('picture.remove', { picture: idOf(all(table, 'picture')) })];
}
