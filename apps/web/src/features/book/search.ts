import type { Block, Run } from '@wine-dark-sea/rules/book';

/** Letters and signs that Unicode does not take apart, with what a reader would type for them. */
const SPELLINGS: Record<string, string> = {
  ς: 'σ',
  ى: 'ي',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '\n': ' ',
};
const SPELLED = new RegExp(`[${Object.keys(SPELLINGS).join('')}]`, 'g');

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\u0640\u2068\u2069]/gu, '')
    .replace(SPELLED, (letter) => SPELLINGS[letter] ?? letter);
}

const EMPHASIS = /(\*{1,3}|~~|`|(?<![\p{L}\p{N}])_{1,3})(?=[^\s*_])([^\n]{1,500}?)(?<=\S)\1/gu;

/** A run as it reads, without its marks of emphasis. */
function plainOf({ text, tone }: Run): string {
  return tone === 'prose' ? text.replace(EMPHASIS, '$2') : text;
}

function textOf({ lines }: Block): string {
  return lines.map((line) => line.map(plainOf).join('')).join('\n');
}

function startsOf(needle: string, text: string): number[] {
  const starts: number[] = [];
  for (let at = needle ? text.indexOf(needle) : -1; at >= 0; at = text.indexOf(needle, at + needle.length))
    starts.push(at);
  return starts;
}

function needleOf(query: string): string {
  return fold(query).trim().replace(/\s+/g, ' ');
}

const folded = new WeakMap<Block, string>();

/** The `nth` match in the block at `at`, both counted from 0. */
export type Hit = { at: number; nth: number };

export function search(blocks: readonly Block[], query: string): Hit[] {
  const needle = needleOf(query);
  if (!needle) return [];
  return blocks.flatMap((block, at) => {
    const text = folded.get(block) ?? fold(textOf(block));
    folded.set(block, text);
    return startsOf(needle, text).map((_, nth) => ({ at, nth }));
  });
}

/** A stretch of a run, and which of its block's matches it belongs to, if any. */
export type Piece = { text: string; nth: number | null };

/** Each run of each line, cut where the matches begin and end. Null if the block has none. */
export function piecesOf(block: Block, query: string): Piece[][][] | null {
  const needle = needleOf(query);
  const starts = needle ? startsOf(needle, fold(textOf(block))) : [];
  if (starts.length === 0) return null;
  let offset = 0;
  let next = 0;
  function cut(run: Run): Piece[] {
    const pieces: Piece[] = [];
    // A letter is taken with its accents, and may fold to more letters than one.
    for (const letter of plainOf(run).match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) {
      while ((starts[next] ?? Infinity) + needle.length <= offset) next++;
      offset += fold(letter).length;
      const nth = (starts[next] ?? Infinity) < offset ? next : null;
      const last = pieces.at(-1);
      if (last?.nth === nth) last.text += letter;
      else pieces.push({ text: letter, nth });
    }
    return pieces;
  }
  return block.lines.map((line) => {
    const runs = line.map(cut);
    offset++;
    return runs;
  });
}
