import { playAlone } from '@wine-dark-sea/testkit/rules/lone-voyages';
import { FULL } from '@wine-dark-sea/testkit/rules/samples';
import { toldAloud } from '@wine-dark-sea/testkit/rules/told-aloud';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { bookOf, bookWith, plainText } from '../src/book';
import { resolveEdits } from '../src/core';
import { signsOf } from '../src/features';

const bound = ({ table, entries }, options = {}) => bookOf(table, resolveEdits(entries), options);
const read = (game) => plainText(bound(game).blocks.flatMap(({ lines }) => lines));
const blockWith = (game, words) => bound(game).blocks.find(({ lines }) => plainText(lines).includes(words));

describe('a voyage in which nothing was typed', () => {
  const game = toldAloud();

  test('opens with a proem of every epithet and motivation', () => {
    const { id, lines } = bound(game).blocks[2];
    const { epithets, motivations } = game.odysseus;
    expect(id).toBe('muse');
    for (const { words } of [...epithets, ...motivations])
      expect(plainText(lines).toLowerCase()).toContain(words.toLowerCase());
  });

  test('tells a roll with its goal, epithet and helper, folds its ties, and keeps its dice in the margin', () => {
    const { lines, margin } = blockWith(game, 'to steal the flock');
    expect(plainText(lines)).toMatch(/wily Odysseus.*Elpenor.*Twice/i);
    const tie = 'Odysseus 4 4 4, Cyclops 4 4 4';
    expect(plainText(margin).replaceAll('\u00a0', ' ').split('\n')).toEqual([
      tie,
      tie,
      'Odysseus 6 6 4, Cyclops 3 3 4',
    ]);
  });

  test('quotes a goal that cannot follow “to”, and makes verbs agree with many', () => {
    expect(read(game)).toContain('“I want him for supper!”');
    expect(plainText(blockWith(game, 'to keep him for the winter').lines)).toMatch(
      /the Weavers (mean|set|try|have|make) /i,
    );
  });

  test('has no number in its story, and no margin if the reader wants none', () => {
    const { blocks, chapters } = bookWith(bound(game), { margins: false });
    const story = blocks.slice(1, chapters.find(({ id }) => id === 'cast').at);
    expect(plainText(story.flatMap(({ lines }) => lines))).not.toMatch(/\d|Mortality|Wanderlust|\(hero\)/);
    expect(blocks.filter(({ margin }) => margin)).toEqual([]);
  });
});

test('later play changes no sentence that is already in the book', () => {
  const game = ashore().conflict(FULL).narrate();
  const told = plainText(blockWith(game, 'to get past').lines);
  game.conflict(FULL).narrate().reckon().settle().landfall('Dusk');
  expect(read(game)).toContain(told);
});

test('the lines to remember close their canto', () => {
  const game = ashore().reckon().by('East', 'reckoning.remember', { text: 'We ate well.' }).settle();
  game.by('East', 'story.tell', { text: 'At sea.' }).landfall('Dusk');
  expect(read(game)).toMatch(/At sea\.\nWe ate well\.\nCanto II/);
});

test('an island’s sign opens its own canto', () => {
  const game = atSea().by('North', 'oracle.deal');
  const [{ source, sign }] = signsOf(game.table, 'North');
  const { blocks, chapters } = bound(game.by('North', 'oracle.land', { source }));
  expect(plainText(blocks[chapters[1].at + 1].lines)).toBe(sign);
});

test.each([1, 2, 3, 4, 5, 6])('lone voyage %i leaves no slot unfilled, and no two blocks with one id', (seed) => {
  const voyage = playAlone(seed, 'sensible');
  const ids = bound(voyage).blocks.map(({ id }) => id);
  expect(read(voyage)).not.toMatch(/[{}]|undefined|momentum|^Round \d| {2}/m);
  expect(new Set(ids).size).toBe(ids.length);
});

describe('the editor', () => {
  const told = () => ashore().by('East', 'story.tell', { text: 'A secret shame.' });
  const revise = (game, words, text, seat = 'North') => {
    const { id, about } = blockWith(game, words);
    return game.by(seat, 'book.revise', { block: id, about, text });
  };

  test('cuts, rewords and puts back, and the chronicle is unchanged', () => {
    const game = told().by('North', 'book.name-editor', { seat: 'South' });
    const [entries, { id }] = [[...game.entries], blockWith(game, 'shame')];
    expect(read(revise(game, 'shame', 'An old sorrow.', 'South'))).toContain('An old sorrow.');
    expect(read(revise(game, 'sorrow', '', 'South'))).not.toMatch(/shame|sorrow/);
    expect(bound(game, { cuts: true }).blocks.find((block) => block.id === id).revised).toBe('cut');
    expect(read(game.by('South', 'book.restore', { block: id }))).toContain('A secret shame.');
    expect(game.entries).toEqual(entries);
    expect(game.refusal('East', 'book.revise', { block: id, about: [], text: '' })).toMatch(/^Only the book’s editor/);
  });

  test('does not hide what is told after a paragraph was cut', () => {
    const game = revise(ashore(), 'Cyclops', '').figure('Athena', 'divine');
    expect(plainText(blockWith(game, 'Athena').lines)).not.toContain('Cyclops');
  });

  test.each([
    ['withdrawn', (game, entry) => game.byLedger('East', 'story.mend', { entry, text: '' })],
    ['mended', (game, entry) => game.byLedger('East', 'story.mend', { entry, text: 'Nothing much.' })],
    ['taken back', (game) => game.byLedger('East', 'undo.take-back', { act: game.table.act.get('act').act })],
    ['swept', (game) => game.by('North', 'keeper.withdraw-words', { words: 'shame' })],
  ])('keeps no copy of words that are %s', async (_, erase) => {
    const game = told();
    const { id } = game.entries.at(-1);
    await erase(revise(game, 'shame', 'A secret shame, and a great one.'), id);
    expect(JSON.stringify([...game.table.revision.values()])).not.toContain('shame');
  });

  test('keeps no copy of a thread that is removed', () => {
    const game = ashore().naming('vow').by('East', 'thread.open', { type: 'oath', words: 'To bury the shame' });
    revise(game, 'shame', 'He swore to bury the shame.').by('East', 'thread.remove', { thread: 'vow' });
    expect(game.table.revision.size).toBe(0);
  });
});
