import { type Entry, listed, marinersOf, need, seatsOf, type Table, THE_FATES } from '@wine-dark-sea/rules/core';
import { openThreads } from '@wine-dark-sea/rules/features';
import { type Block, blocksOf, heading, run, scoresLine } from './blocks';
import { castBlocks } from './cast';
import { type Snapshot, snapshotAfter } from './snapshot';

export const TITLE = 'The Wine Dark Sea';

const CREDIT = `Played with ${TITLE}, a story game designed by redivider and posted on The Forge in December 2005.`;

/** `at` is the place of its heading among the blocks. */
type Chapter = { id: string; at: number; rubric: string; title: string };

export type Book = Snapshot & { title: string; tellers: string[]; blocks: Block[]; chapters: Chapter[] };

/** Those at the table, and then whoever told a part of it and has left. */
function tellersOf(table: Table, story: readonly Entry[]): string[] {
  const seated = seatsOf(table).map(({ name }) => name);
  const left = story.flatMap((entry) =>
    'seat' in entry && entry.seat !== THE_FATES && !table.seat.has(entry.seat) ? [[entry.seat, entry.by] as const] : [],
  );
  return [...seated, ...new Set([...new Map(left).values()].filter((name) => !seated.includes(name)))];
}

function titlePage(table: Table, story: readonly Entry[]): Block {
  const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
  // A saved file may hold any number as a time, and a date out of range would throw.
  const times = [story[0], story.at(-1)].map((entry) => new Date(entry?.at ?? Number.NaN));
  const days = new Set(times.filter((time) => time.getTime() >= 0).map((time) => dates.format(time)));
  const tellers = `As told by ${listed(tellersOf(table, story))}`;
  const lines = ['The last voyage of Odysseus', need(table, 'voyage').name || TITLE, tellers, [...days].join(' to ')];
  return { id: 'title', look: 'title', lines: lines.map((text) => [run(text)]) };
}

function chartChapter({ islands }: Snapshot): Block[] {
  const names = islands.map(({ name }) => name);
  const route = names.length ? `From Ithaca to ${listed(names)}.` : 'No island has been sighted yet.';
  return [heading('chart', '', 'The chart'), { id: 'route', look: 'figure', drawing: 'chart', lines: [[run(route)]] }];
}

function threadVerses(table: Table): Block[] {
  return openThreads(table).map(({ id, type, words, where }) => ({
    id: `thread-${id}`,
    look: 'passage',
    lines: [[run(`${type === 'oath' ? 'An' : 'A'} ${type}, from ${where}:`, 'teller'), run(' '), run(words, 'prose')]],
  }));
}

function graphChapter({ path }: Snapshot): Block[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const caption = [
    run('Odysseus set out with '),
    ...scoresLine(first),
    run(', and came to '),
    ...scoresLine(last),
    run('.'),
  ];
  return [
    heading('graph', '', 'The graph of fate'),
    { id: 'path', look: 'figure', drawing: 'graph', lines: [caption] },
  ];
}

/** `story` is the whole of it, as it stands. */
export function bookOf(table: Table, story: readonly Entry[]): Book {
  const standing = { ...snapshotAfter(story, []), mariners: marinersOf(table) };
  const before = (index: number) => (index < 0 ? story.length : index);
  const landing = before(story.findIndex(({ kind }) => kind === 'landfall' || kind === 'ending'));
  const ending = before(story.findIndex(({ kind }) => kind === 'ending'));
  const closing = before(story.findIndex((entry) => entry.kind === 'passage' && entry.voice === 'epilogue'));
  const part = (from: number, to?: number) => story.slice(from, to).flatMap(blocksOf);
  const titled = (id: string, title: string, blocks: Block[]) =>
    blocks.length ? [heading(id, '', title), ...blocks] : [];

  const blocks: Block[] = [
    titlePage(table, story),
    ...titled('cast', 'The cast', castBlocks(table)),
    ...chartChapter(standing),
    ...titled('prologue', 'Prologue', part(0, landing)),
    ...part(landing, ending),
    ...titled('threads', 'Threads left open', threadVerses(table)),
    ...graphChapter(standing),
    ...part(ending, Math.max(ending, closing)),
    ...titled('epilogue', 'Epilogue', part(Math.max(ending, closing))),
    { id: 'credit', look: 'credit', lines: [[run(CREDIT)]] },
  ];
  const chapters = blocks.flatMap(({ id, look, lines: [rubric, title] }, at) =>
    look === 'heading' ? { id, at, rubric: rubric?.[0]?.text ?? '', title: title?.[0]?.text ?? '' } : [],
  );
  return {
    ...standing,
    title: need(table, 'voyage').name || TITLE,
    tellers: tellersOf(table, story),
    blocks,
    chapters,
  };
}
