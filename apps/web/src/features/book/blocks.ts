import {
  bidiIsolated,
  ENDINGS,
  type Entry,
  type EntryOf,
  FATE_NAMES,
  FATES,
  type Fate,
  islandNumber,
  legacyOf,
  lossOf,
  type Role,
  type Scores,
  SLOTS,
  type Topic,
} from '@wine-dark-sea/rules/core';
import { shownDice } from '@wine-dark-sea/rules/features';
import { CAUSES, VOICES } from '../../text/chronicle';
import { creditsOf, headlineOf } from '../../text/conflict';

/** `prose` is a player's own text, with its light Markdown. A role's tone is one of that side's dice. */
export type Run = { text: string; tone?: 'prose' | 'teller' | 'name' | 'quiet' | Fate | Role };
export type Line = readonly Run[];

/** One block of the book. The page, the Markdown, the search and the replay read these, and never an entry's kind. */
export type Block = {
  id: string;
  look: 'title' | 'heading' | 'passage' | 'notice' | 'roll' | 'loss' | 'invocation' | 'person' | 'figure' | 'credit';
  /** A title's or a heading's first line is its rubric, and may be empty. */
  lines: readonly Line[];
  picture?: string;
  drawing?: 'chart' | 'graph' | 'cover';
  /** The dice and scores behind it, which stand beside the story and can be left out. */
  margin?: readonly Line[];
};

const IN_THE_STORY: Record<Topic, boolean> = {
  seats: false,
  gm: false,
  cast: false,
  correction: false,
  settings: false,
  withdrawal: false,
  sweep: false,
  crew: true,
  voyage: true,
  figure: true,
  conflict: true,
  vulnerability: true,
  reckoning: true,
  thread: true,
};

// The book has a heading for the epilogue, and no interest in who corrected what.
const BOOK_VOICES = { ...VOICES, epilogue: '' };
const BOOK_CAUSES = { ...CAUSES, correction: 'now stands at' };

export function run(text: string, tone?: Run['tone']): Run {
  return { text, tone };
}

export function heading(id: string, rubric: string, title: string): Block {
  return { id, look: 'heading', lines: [[run(rubric)], [run(title)]] };
}

/** Both scores, or with `from` the ones that have changed. */
export function scoresLine(to: Scores, from?: Scores): Line {
  return FATES.filter((fate) => from?.[fate] !== to[fate]).flatMap((fate, index) => [
    run(index ? ' and ' : ''),
    run(`${FATE_NAMES[fate]}\u00a0${from ? `${from[fate]}\u00a0→\u00a0` : ''}${to[fate]}`, fate),
  ]);
}

function told(teller: string, text: string): Line {
  return [run(`${teller}:`, 'teller'), run(' '), run(text, 'prose')];
}

function rollLines(roll: EntryOf<'roll'>): Line[] {
  const dice = (role: Role) =>
    SLOTS.flatMap((slot) => [run(String(roll[role].placement[slot] ?? '–'), role), run(' ')]);
  const verb = roll.combat ? ' attacks ' : ' against ';
  return [
    [run(roll.active.name, 'name'), run(verb), run(roll.resisting.name, 'name'), run(`: “${roll.goal}”`)],
    [...dice('active'), run('against ', 'quiet'), ...dice('resisting')],
    [run(`${headlineOf(roll)}. ${creditsOf(roll.credits)}`.trim())],
  ];
}

/** How an entry reads in the book and the replay. Table business has no block. A new kind of entry is added here. */
export function blocksOf(entry: Entry): Block[] {
  const block = (look: Block['look'], ...lines: Line[]): Block => ({ id: entry.id, look, lines });
  switch (entry.kind) {
    case 'passage': {
      const teller = entry.as ? `${entry.as} (${entry.by})` : entry.by;
      return [block('passage', told(teller + BOOK_VOICES[entry.voice], entry.text))];
    }
    case 'question':
      return [block('notice', [run(entry.text, 'prose')])];
    case 'notice':
      return IN_THE_STORY[entry.topic]
        ? [block('notice', [run(entry.text, entry.topic === 'thread' ? 'prose' : undefined)])]
        : [];
    case 'landfall': {
      const canto = heading(entry.island, islandNumber(entry.order).replace('Island', 'Canto'), entry.name);
      return entry.text ? [canto, block('passage', told(entry.by, entry.text))] : [canto];
    }
    case 'roll':
      return [block('roll', ...rollLines(entry))];
    case 'deed': {
      // A war of words should read as a passage, so it keeps its dice and how each action came out, without the reckoning.
      const gist = { dice: entry.workings.flatMap(({ dice }) => dice), text: entry.workings.at(-1)?.text ?? '' };
      const shown = entry.system === 'words' && gist.dice.length > 0 ? [gist] : entry.workings;
      const workings = shown.map(({ dice, text }) => [
        ...dice.flatMap(({ face, fate }) => [
          fate === 'spare' ? run(`(${face})`, 'quiet') : run(String(face), 'active'),
          run(' '),
        ]),
        run(text),
      ]);
      return [block('roll', [run(entry.title, 'name')], ...workings)];
    }
    case 'throw': {
      const { notation, label, total } = entry.thrown;
      const faces = shownDice(entry.thrown)
        .flat()
        .map(({ shown, kept }) => (kept ? shown : `${shown} dropped`));
      const shown = faces.length > 1 ? ` (${faces.join(', ')})` : '';
      const purpose = label ? ` “${bidiIsolated(label)}”` : '';
      return [
        block('notice', [
          run(`${entry.by} rolls ${notation}${purpose}${shown}: `),
          run(String(total).replace('-', '−'), 'name'),
        ]),
      ];
    }
    case 'scores': {
      const { name, cause, from, to } = entry;
      const whole = cause === 'start' || cause === 'correction';
      return [
        block('notice', [run(`${name} ${BOOK_CAUSES[cause]} `), ...scoresLine(to, whole ? undefined : from), run('.')]),
      ];
    }
    case 'loss':
      return [block('loss', [run(`${entry.name} ${lossOf(entry)}.`, entry.fate)])];
    case 'invocation':
      return [block('invocation', [run(entry.words)])];
    case 'handout':
      return [{ ...block('figure', [run(entry.caption || `A picture from ${entry.by}`)]), picture: entry.picture }];
    case 'ending': {
      const { title, line } = ENDINGS[entry.fate];
      const legacies = (entry.motivations ?? []).map((motivation) =>
        block('passage', [run(legacyOf(motivation), 'teller')]),
      );
      return [
        heading('ending', 'The ending', title),
        block('passage', [entry.text ? run(entry.text) : run(line, 'teller')]),
        ...legacies,
      ];
    }
    case 'reaction':
    case 'charting':
    case 'mending':
    case 'undoing':
    case 'remark':
    case 'withdrawal':
    case 'aside':
      return [];
  }
}
