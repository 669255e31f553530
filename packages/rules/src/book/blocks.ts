import { formatParts, type Message, msg, type Phrase, translated, worded } from '../lib';
import { FATE_NAMES, FATES, type Fate, type Role, type Scores } from '../model';

/** `prose` is a player's own text, with its light Markdown. A role's tone is one of that side's dice. */
export type Run = { text: string; tone?: 'prose' | 'teller' | 'name' | 'quiet' | Fate | Role };
export type Line = readonly Run[];

/** One block of the book. The page, the search and every copy read these, and never an entry. */
export type Block = {
  id: string;
  look: 'title' | 'heading' | 'verse' | 'passage' | 'notice' | 'loss' | 'invocation' | 'person' | 'figure' | 'credit';
  /** A title's or a heading's first line is its rubric, and may be empty. */
  lines: readonly Line[];
  picture?: string;
  drawing?: 'chart' | 'graph' | 'cover';
  /** The dice and scores behind it, which stand beside the story and can be left out. */
  margin?: readonly Line[];
  /** The entries and records whose words it repeats. Only a block that has these can be cut or reworded. */
  about?: readonly string[];
  /** What the editor has done to it. A block that is cut is in no book but the editor's. */
  revised?: 'cut' | 'reworded';
};

export function run(text: string, tone?: Run['tone']): Run {
  return { text, tone };
}

export function heading(language: string, id: string, title: Phrase, rubric: Phrase = ''): Block {
  return { id, look: 'heading', lines: [rubric, title].map((line) => [run(worded(line, language))]) };
}

/** A message whose slots hold runs of their own. */
export function lineOf(
  { code, text }: Message,
  slots: Readonly<Record<string, Line>>,
  language: string,
  tone?: Run['tone'],
): Line {
  const nodes = Object.entries(slots).map(([slot, node]) => [slot, { node }]);
  const parts = formatParts<Line>(translated(text, language, code) ?? text, Object.fromEntries(nodes), language);
  return parts.flatMap((part) => (typeof part === 'string' ? run(part, tone) : part));
}

export function plainText(lines: readonly Line[]): string {
  return lines.map((line) => line.map(({ text }) => text).join('')).join('\n');
}

/** Both scores, or with `from` the ones that have changed. */
export function scoresLine(language: string, to: Scores, from?: Scores): Line {
  return FATES.filter((fate) => from?.[fate] !== to[fate]).flatMap((fate, index) => [
    run(index ? ` ${worded(msg('and', 'and'), language)} ` : ''),
    run(`${worded(FATE_NAMES[fate], language)}\u00a0${from ? `${from[fate]}\u00a0→\u00a0` : ''}${to[fate]}`, fate),
  ]);
}
