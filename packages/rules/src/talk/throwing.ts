import type { Draft } from '../table/draft';
import { optionalLine } from '../table/fields';
import type { Refusal } from '../table/refusal';
import { readNotation } from './notation';
import type { Thrown } from './records';

export const notation = optionalLine('A roll', 100);

export function checkNotation(dice: string): Refusal | null {
  return readNotation(dice).refusal;
}

export function throwDice(draft: Draft, dice: string): Thrown {
  const result: Thrown = { notation: '', groups: [], total: 0 };
  for (const term of readNotation(dice).value ?? []) {
    const joint = result.notation ? (term.sign > 0 ? ' + ' : ' − ') : term.sign > 0 ? '' : '−';
    result.notation += joint + ('value' in term ? term.value : term.written);
    if ('value' in term) {
      result.total += term.sign * term.value;
      continue;
    }
    const group = Array.from({ length: term.count }, () => ({ face: draft.die(term.sides), kept: false }));
    const ranked = group.toSorted((a, b) => (term.keep.highest ? b.face - a.face : a.face - b.face));
    for (const die of ranked.slice(0, term.keep.count)) {
      die.kept = true;
      result.total += term.sign * die.face;
    }
    result.groups.push(group);
  }
  return result;
}
