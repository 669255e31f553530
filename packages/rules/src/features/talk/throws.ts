import { msg, optionalLine, type Refusal } from '../../lib';
import type { Thrown } from '../../model';
import { type Dice, MAX_DICE, readNotation } from './notation';

export const notation = optionalLine(msg('roll', 'A roll'), 200);

type Die = (sides: number) => number;

export function checkNotation(dice: string): Refusal | null {
  return readNotation(dice).refusal;
}

/** A die that explodes is followed by another, until the `spare` ones run out. */
function facesOf(die: Die, { count, sides, explodes }: Dice, spare: number): number[] {
  const faces: number[] = [];
  for (let owed = count; faces.length < owed; ) {
    const face = sides === 'fate' ? die(3) - 2 : die(sides);
    faces.push(face);
    if (explodes && face === sides && owed < count + spare) owed++;
  }
  return faces;
}

function keeping(faces: number[], { choice }: Dice): Thrown['groups'][number] {
  const group = faces.map((face) => ({ face, kept: true }));
  if (!choice) return group;
  const ranked = group.toSorted((a, b) => (choice.keeps === choice.highest ? b.face - a.face : a.face - b.face));
  for (const dropped of ranked.slice(choice.keeps ? choice.many : -choice.many)) dropped.kept = false;
  return group;
}

export function throwDice(die: Die, dice: string): Thrown {
  const { terms = [], label } = readNotation(dice).value ?? {};
  const result: Thrown = { notation: '', groups: [], total: 0, ...(label && { label }) };
  let spare = MAX_DICE;
  for (const term of terms) {
    const joint = result.notation ? (term.sign > 0 ? ' + ' : ' − ') : term.sign > 0 ? '' : '−';
    result.notation += joint + ('value' in term ? term.value : term.written);
    if ('value' in term) {
      result.total += term.sign * term.value;
      continue;
    }
    const group = keeping(facesOf(die, term, spare), term);
    spare -= group.length - term.count;
    for (const { face, kept } of group) if (kept) result.total += term.sign * face;
    result.groups.push(group);
  }
  return result;
}

/** Each die as it is read out: a Fate die by its sign, and one that exploded with a mark. */
export function shownDice({ notation, groups }: Thrown): { shown: string; kept: boolean }[][] {
  const terms = readNotation(notation).value?.terms.filter((term) => 'sides' in term) ?? [];
  return groups.map((group, place) => {
    const { sides, explodes } = terms[place] ?? {};
    return group.map(({ face, kept }) => {
      const sign = sides === 'fate' ? ['−', '0', '+'][face + 1] : undefined;
      return { shown: sign ?? `${face}${explodes && face === sides ? '!' : ''}`, kept };
    });
  });
}
