import { type Message, msg, type Parsed, refuse } from '../../lib';
import { plainSigns } from './keyboards';

export const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_NUMBER = 1_000_000;

type Sign = 1 | -1;

/** A Fate die shows −1, 0 or +1. `choice` keeps or drops so many of the highest or the lowest. */
export type Dice = {
  sign: Sign;
  count: number;
  sides: number | 'fate';
  explodes: boolean;
  choice: { keeps: boolean; highest: boolean; many: number } | null;
  written: string;
};
type Term = Dice | { sign: Sign; value: number };

/** A letter of the notation must not be the start of a label's word, as in “d20 keep the mast” or “d8+2 damage”. */
const WORD_ENDS = '(?![a-z])';
const CHOICE = `(?:[kd]\\s*[hl]|k)${WORD_ENDS}`;
const FATE = `f(?=${CHOICE}|${WORD_ENDS})`;
const DIE = `d(?=${FATE}|${WORD_ENDS})`;

/** What may stand between the dice and their label. A phone adds a full stop by itself. */
const BEFORE_A_LABEL = new RegExp(
  `^(?:\\s*#|\\s*[.,:;](?!\\d)|\\s*-+\\s+(?!${DIE})(?=\\p{L})|\\s*$|\\s+(?=[a-z("'])|\\s*(?=[^\\s!-~×÷]))`,
  'iu',
);

/** Taken for a label, these would pass for part of the sum without counting in it. */
const ARITHMETIC =
  /^(?:x|plus|minus|times|r|ro|e|k|[kd][hl]|keep|drop)\s*(?:\d|(?:the )?(?:high|low)est)|(?<![a-z])d\d|(?:\+|\s-)\s*\d/i;

class Fault extends Error {
  constructor(readonly reason: Message) {
    super(reason.text);
  }
}

/**
 * Reads `2d6 + 1`, `d%`, `4d6kh3`, `4dF` or `3d6!`, in any case, width and spacing, and then any label.
 * It reads all of the input, or says where it could not.
 */
export function readNotation(typed: string): Parsed<{ terms: Term[]; label: string }> {
  const input = plainSigns(typed);
  let at = 0;
  let start = 0;

  function take(pattern: string): string | undefined {
    const sticky = new RegExp(`(\\s*)(${pattern})?`, 'iy');
    sticky.lastIndex = at;
    const [whole = '', space = '', token] = sticky.exec(input) ?? [];
    start = at + space.length;
    if (token) at += whole.length;
    return token?.toLowerCase().replace(/\s/g, '');
  }
  /** Blames whatever was last looked at. */
  function fail(problem: Message): never {
    const rest = [...typed.slice(start).trimEnd()];
    const place = start + 1;
    const shown = rest.length > 12 ? `${rest.slice(0, 12).join('')}…` : rest.join('');
    throw new Fault(
      shown
        ? msg('character-dice', '{problem} at character {place} of the dice, “{shown}”.', { problem, place, shown })
        : msg('end', '{problem} at the end.', { problem }),
    );
  }
  function within(digits: string, least: number, most: number, problem: Message): number {
    const value = Number(digits);
    return value >= least && value <= most ? value : fail(problem);
  }

  function sidesOf(size: string): Dice['sides'] {
    if (size === 'f') return 'fate';
    return size === '%'
      ? 100
      : within(
          size,
          1,
          MAX_SIDES,
          msg('die-1-sides', 'A die has 1 to {most} sides: see the number', { most: MAX_SIDES }),
        );
  }
  function bursts(sides: Dice['sides']): boolean {
    if (!take('!')) return false;
    return sides === 'fate' || sides === 1
      ? fail(msg('only-numbered-die', 'Only a numbered die of two sides or more can explode,'))
      : true;
  }
  function chosen(count: number, dice: string): Dice['choice'] {
    const letters = take(CHOICE);
    if (!letters) return null;
    const keeps = letters.startsWith('k');
    const problem = keeps
      ? msg('cannot-keep-many', '{dice} cannot keep that many dice,', { dice })
      : msg('cannot-drop-many', '{dice} cannot drop that many dice,', { dice });
    const many = within(take('\\d+') ?? '1', 1, keeps ? count : count - 1, problem);
    return { keeps, highest: !letters.endsWith('l'), many };
  }

  let rolled = 0;
  function term(sign: Sign): Term {
    const digits = take('\\d+');
    const counted = start;
    if (!take(DIE)) {
      if (!digits) fail(msg('number-die-such', 'A number or a die, such as d6, is needed'));
      start = counted;
      return { sign, value: within(digits, 0, MAX_NUMBER, msg('number-over-million', 'The number is over a million')) };
    }
    start = counted;
    const count = within(
      digits ?? '1',
      1,
      MAX_DICE - rolled,
      msg('roll-takes-1', 'A roll takes 1 to {most} dice: see the count', { most: MAX_DICE }),
    );
    rolled += count;
    const size = take(`\\d+|%|${FATE}`) ?? fail(msg('number-sides-needed', 'The number of sides is needed'));
    const sides = sidesOf(size);
    const dice = `${count > 1 ? count : ''}d${/\d/.test(size) ? sides : size.toUpperCase()}`;
    const early = bursts(sides);
    const choice = chosen(count, dice);
    const explodes = early || bursts(sides);
    const kept = choice ? `${choice.keeps ? 'k' : 'd'}${choice.highest ? 'h' : 'l'}${choice.many}` : '';
    return { sign, count, sides, explodes, choice, written: `${dice}${explodes ? '!' : ''}${kept}` };
  }

  /** Undefined while there is more of the sum to read. */
  function labelled(): string | undefined {
    const [joint] = BEFORE_A_LABEL.exec(input.slice(at)) ?? [];
    if (joint === undefined) return undefined;
    const rest = input.slice(at + joint.length).replace(/^[\s.]*/, '');
    const marked = joint.endsWith('#') || rest.startsWith('#');
    if (!marked && ARITHMETIC.test(rest)) return undefined;
    return typed.slice(typed.length - rest.replace(/^#/, '').length).trim();
  }

  try {
    if (!input.trim()) throw new Fault(msg('say-which-dice', 'Say which dice, such as /roll 2d6+1.'));
    const terms = [term(take('[-+]') === '-' ? -1 : 1)];
    let label = labelled();
    while (label === undefined) {
      terms.push(
        term(
          (take('[-+]') ?? fail(msg('before-label-needed', 'A + or a −, or a # before a label, is needed'))) === '+'
            ? 1
            : -1,
        ),
      );
      label = labelled();
    }
    if (rolled === 0) throw new Fault(msg('no-die-write', 'There is no die in that. Write one as d6 or 2d10.'));
    return { value: { terms, label }, refusal: null };
  } catch (error) {
    if (error instanceof Fault) return { value: null, refusal: refuse(error.reason) };
    throw error;
  }
}
