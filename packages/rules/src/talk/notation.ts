import type { Parsed } from '../table/parse';
import { refuse } from '../table/refusal';

const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_NUMBER = 1_000_000;

type Sign = 1 | -1;
type Dice = { sign: Sign; count: number; sides: number; keep: { highest: boolean; count: number }; written: string };
type Term = Dice | { sign: Sign; value: number };

class Fault extends Error {}

/** Reads `2d6 + 1`, `d%` or `4d6kh3`, in any case and spacing. It reads all of the input, or says where it could not. */
export function readNotation(input: string): Parsed<Term[]> {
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
  function fail(problem: string): never {
    const rest = [...input.slice(start).trimEnd()];
    const shown = rest.length > 12 ? `${rest.slice(0, 12).join('')}…` : rest.join('');
    throw new Fault(`${problem} ${shown ? `at character ${start + 1} of the dice, “${shown}”` : 'at the end'}.`);
  }
  function within(digits: string, least: number, most: number, problem: string): number {
    const value = Number(digits);
    return value >= least && value <= most ? value : fail(problem);
  }

  let rolled = 0;
  function term(sign: Sign): Term {
    const digits = take('\\d+');
    const counted = start;
    if (!take('d')) {
      if (!digits) fail('A number or a die, such as d6, is needed');
      start = counted;
      return { sign, value: within(digits, 0, MAX_NUMBER, 'The number is over a million') };
    }
    start = counted;
    const count = within(digits ?? '1', 1, MAX_DICE - rolled, `A roll takes 1 to ${MAX_DICE} dice: see the count`);
    rolled += count;
    const size = take('\\d+|%') ?? fail('The number of sides is needed');
    const sides = size === '%' ? 100 : within(size, 1, MAX_SIDES, `A die has 1 to ${MAX_SIDES} sides: see the number`);
    const written = `${count > 1 ? count : ''}d${size === '%' ? size : sides}`;

    const choice = take('[kd]\\s*[hl]|k');
    if (!choice) return { sign, count, sides, keep: { highest: true, count }, written };
    const keeps = choice.startsWith('k');
    const most = keeps ? count : count - 1;
    const many = within(take('\\d+') ?? '1', 1, most, `${written} cannot ${keeps ? 'keep' : 'drop'} that many dice,`);
    const keep = { highest: keeps !== choice.endsWith('l'), count: keeps ? many : count - many };
    return { sign, count, sides, keep, written: `${written}${choice.padEnd(2, 'h')}${many}` };
  }

  try {
    if (!input.trim()) throw new Fault('Say which dice, such as /roll 2d6+1.');
    const terms: Term[] = [];
    do {
      const sign = take('[-−+]') ?? (terms.length ? fail('A + or a − is needed') : '+');
      terms.push(term(sign === '+' ? 1 : -1));
    } while (input.slice(at).trim());
    if (rolled === 0) throw new Fault('There is no die in that. Write one as d6 or 2d10.');
    return { value: terms, refusal: null };
  } catch (error) {
    if (error instanceof Fault) return { value: null, refusal: refuse(error.message) };
    throw error;
  }
}
