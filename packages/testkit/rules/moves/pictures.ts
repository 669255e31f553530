import { all, type RuleContext } from '@wine-dark-sea/rules/core';
import { type Choice, type Move, move } from './chooser';

export function pictureMoves({ table }: RuleContext, { idOf }: Choice): Move[] {
  return [move('picture.remove', { picture: idOf(all(table, 'picture')) })];
}
