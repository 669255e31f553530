import { need, type Table } from '../engine';
import { editionOf } from '../features/edition/edition.commands';
import { CALLED, openThreads } from '../features/threads/threads.queries';
import { GRAMMARS, msg, roman, worded } from '../lib';
import type { Edition, Entry } from '../model';
import { ENDINGS, languageOf, marinersOf, seatsOf, THE_FATES } from '../state';
import { type Block, heading, lineOf, run, scoresLine } from './blocks';
import { castBlocks } from './cast';
import { narrate } from './narrative';
import { capitalised, Teller } from './phrases';
import { proemOf } from './proem';
import { type Snapshot, snapshotAfter } from './snapshot';

export const TITLE = 'The Wine Dark Sea';

const CREDIT = msg(
  'book-credit',
  'Played with {game}, a story game designed by redivider and posted on The Forge in December 2005.',
  { game: TITLE },
);

/** `at` is the place of its heading among the blocks. */
type Chapter = { id: string; at: number; rubric: string; title: string };

export type Book = Snapshot & {
  /** The table's, in which all of it is written. */
  language: string;
  title: string;
  tellers: string[];
  cover: Edition['cover'];
  blocks: Block[];
  chapters: Chapter[];
};

/** Those at the table, and then whoever told a part of it and has left. */
function tellersOf(table: Table, story: readonly Entry[]): string[] {
  const seated = seatsOf(table).map(({ name }) => name);
  const left = story.flatMap((entry) =>
    'seat' in entry && entry.seat !== THE_FATES && !table.seat.has(entry.seat) ? [[entry.seat, entry.by] as const] : [],
  );
  return [...seated, ...new Set([...new Map(left).values()].filter((name) => !seated.includes(name)))];
}

function titlePage(
  { title, tellers, language }: Pick<Book, 'title' | 'tellers' | 'language'>,
  story: readonly Entry[],
): Block {
  const dates = new Intl.DateTimeFormat(GRAMMARS.of(language).locale, { dateStyle: 'long' });
  // A saved file may hold any number as a time, and a date out of range would throw.
  const times = [story[0], story.at(-1)].map((entry) => new Date(entry?.at ?? Number.NaN));
  const [first = '', last] = new Set(times.filter((time) => time.getTime() >= 0).map((time) => dates.format(time)));
  const lines = [
    msg('book-subtitle', 'The last voyage of Odysseus'),
    title,
    msg('book-told-by', 'As told by {tellers}', { tellers }),
    last ? msg('book-dates', '{first} to {last}', { first, last }) : first,
  ];
  return { id: 'title', look: 'title', drawing: 'cover', lines: lines.map((line) => [run(worded(line, language))]) };
}

function chartChapter({ islands }: Snapshot, language: string): Block[] {
  const names = islands.map(({ name }) => name);
  const route = names.length
    ? msg('book-route', 'From Ithaca to {islands}.', { islands: names })
    : msg('book-no-route', 'No island has been sighted yet.');
  return [
    heading(language, 'chart', msg('book-chart', 'The chart')),
    { id: 'route', look: 'figure', drawing: 'chart', lines: [[run(worded(route, language))]] },
  ];
}

function threadVerses(table: Table): Block[] {
  return openThreads(table).map(({ id, type, words, where }) => ({
    id: `thread-${id}`,
    about: [id],
    look: 'passage',
    lines: [
      [
        run(
          capitalised(
            worded(
              msg('book-thread', '{thread}, from {place}:', { thread: CALLED[type], place: where }),
              languageOf(table),
            ),
          ),
          'teller',
        ),
        run(' '),
        run(words, 'prose'),
      ],
    ],
  }));
}

function graphChapter({ path }: Snapshot, language: string): Block[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const scores = { first: scoresLine(language, first), last: scoresLine(language, last) };
  const caption = lineOf(msg('book-path', 'Odysseus set out with {first}, and came to {last}.'), scores, language);
  return [
    heading(language, 'graph', msg('book-graph', 'The graph of fate')),
    { id: 'path', look: 'figure', drawing: 'graph', lines: [caption] },
  ];
}

/** The story in runs, each from a landfall, the ending or the epilogue's first passage. */
function storyChapters(table: Table, story: readonly Entry[]): Block[] {
  const closing = story.find((entry) => entry.kind === 'passage' && entry.voice === 'epilogue');
  const heads = story.flatMap((entry, at) =>
    entry.kind === 'landfall' || entry.kind === 'ending' || entry === closing ? at : [],
  );
  // An island's sign is told by the same command as its landfall, just before it.
  const starts = heads.map((at) => {
    const [before, head] = [story[at - 1], story[at]];
    const isSign =
      head?.kind === 'landfall' &&
      table.island.get(head.island)?.source &&
      before?.kind === 'passage' &&
      before.at === head.at;
    return isSign ? at - 1 : at;
  });
  const language = languageOf(table);
  const teller = new Teller(language, story[0]?.id ?? '');
  const opening = [
    heading(language, 'proem', msg('book-proem', 'Proem')),
    proemOf(table, teller),
    ...narrate(table, story.slice(0, starts[0]), teller),
  ];
  return opening.concat(
    starts.flatMap((at, place) => {
      const first = story[heads[place] ?? at];
      const head =
        first?.kind === 'landfall'
          ? heading(
              language,
              first.island,
              first.name,
              msg('book-canto', 'Canto {number}', { number: roman(first.order) }),
            )
          : first?.kind === 'ending'
            ? heading(language, 'ending', ENDINGS[first.fate].title, msg('book-ending', 'The ending'))
            : heading(language, 'epilogue', msg('book-epilogue', 'Epilogue'));
      return [head, ...narrate(table, story.slice(at, starts[place + 1]), teller)];
    }),
  );
}

function revised(table: Table, block: Block): Block {
  const text = block.about && table.revision.get(block.id)?.text;
  if (text === undefined) return block;
  if (text === '') return { ...block, revised: 'cut' };
  // A person's name and a line of verse each keep a line of their own.
  const lines = block.look === 'verse' || block.look === 'person' ? text.split(/\n+/) : [text];
  const toneOf = (row: number) => (block.look === 'person' && row === 0 ? 'name' : 'prose');
  return { ...block, lines: lines.map((line, row) => [run(line, toneOf(row))]), revised: 'reworded' };
}

/** Until the group has chosen, the cover shows the first three islands that came with a frieze. */
function coverOf(table: Table): Edition['cover'] {
  const { cover } = editionOf(table);
  const friezes = [...table.island.values()].flatMap(({ id, source, frieze }) =>
    frieze ? { motifs: frieze, seed: source ?? id } : [],
  );
  return cover.length ? cover : friezes.slice(0, 3);
}

/** The book with or without the editor's cuts and the margins, and with its contents to match. */
export function bookWith<Bound extends { blocks: readonly Block[] }>(
  book: Bound,
  { cuts = false, margins = true },
): Bound & Pick<Book, 'blocks' | 'chapters'> {
  const blocks = book.blocks.flatMap((block) =>
    block.revised === 'cut' && !cuts ? [] : margins ? block : { ...block, margin: undefined },
  );
  const chapters = blocks.flatMap(({ id, look, lines: [rubric, title] }, at) =>
    look === 'heading' ? { id, at, rubric: rubric?.[0]?.text ?? '', title: title?.[0]?.text ?? '' } : [],
  );
  return { ...book, blocks, chapters };
}

/** `story` is the whole of it, as it stands. Only with `cuts` does it keep the blocks that the editor has cut. */
export function bookOf(table: Table, story: readonly Entry[], { cuts = false } = {}): Book {
  const mariners = marinersOf(table).map(({ id, name, scores }) => ({ id, name, scores }));
  const standing = { ...snapshotAfter(story, []), mariners };
  const { title, dedication } = editionOf(table);
  const language = languageOf(table);
  const front = {
    language,
    title: title || need(table, 'voyage').name || TITLE,
    tellers: tellersOf(table, story),
    cover: coverOf(table),
  };
  const threads = threadVerses(table);
  const blocks: Block[] = [
    titlePage(front, story),
    ...(dedication ? [{ id: 'dedication', look: 'invocation', lines: [[run(dedication)]] } as const] : []),
    ...storyChapters(table, story),
    ...(threads.length ? [heading(language, 'threads', msg('book-threads', 'Threads left open')), ...threads] : []),
    heading(language, 'cast', msg('book-cast', 'The cast')),
    ...castBlocks(table),
    ...chartChapter(standing, language),
    ...graphChapter(standing, language),
    { id: 'credit', look: 'credit', lines: [[run(worded(CREDIT, language))]] },
  ];
  return bookWith({ ...standing, ...front, blocks: blocks.map((block) => revised(table, block)) }, { cuts });
}
