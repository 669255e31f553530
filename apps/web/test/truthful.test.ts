import { bookOf, snapshotAfter } from '@wine-dark-sea/rules/book';
import { allMariners, marinersOf, oddsOf, resolveEdits, solve } from '@wine-dark-sea/rules/core';
import { mariner, PINNED, placed } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { previouslyOf } from '../src/features/alerts/summary';
import { figuresOf } from '../src/features/odds/figures';
import { answersOf, betOf, headlineOf, meaningOf } from '../src/text/conflict';
import { markOf } from '../src/widgets/scores/GraphPicture';

const rollIn = (entries) => resolveEdits(entries).findLast(({ kind }) => kind === 'roll');
const recap = (entries) => previouslyOf(entries, entries.at(-1).id);
const routed = () =>
  ashore().figure('Ares', 'divine').attack('odysseus', 'Ares').conflict({ active: '6 6 2', resisting: '5 4 3' });

test('a god who is driven off is nowhere said to be killed', () => {
  const table = routed();
  for (const roll of [table.reveal, rollIn(table.entries)]) {
    expect(headlineOf(roll)).toBe('Odysseus drives Ares from the field, with a twist');
    expect(meaningOf(roll)).toBe('Ares is a god, and cannot be slain.');
    expect(answersOf(roll)).toEqual({ action: 'strikes', result: 'routs', narration: 'with a twist' });
  }
});

test('nor is one in a roll that was stored without saying so', () => {
  const stored = routed()
    .narrate()
    .twist('mortality', 'I shall tell my father.')
    .entries.map(({ escape: _, ...entry }) => entry);

  expect(headlineOf(rollIn(stored))).toBe('Odysseus drives Ares from the field, with a twist');
});

test.each([
  [true, 'Polites cheats death'],
  [false, 'Cyclops strikes a killing blow'],
])('when cheating death is %s, the last roll, the chronicle and the recap say “%s”', (cheats, headline) => {
  const table = ashore()
    .attack('Cyclops', 'Polites')
    .conflict({ active: '6 6 4', resisting: '– – 4' })
    .faceDeath(cheats)
    .narrate();

  expect([table.reveal, rollIn(table.entries)].map(headlineOf)).toEqual([headline, headline]);
  expect(recap(table.entries).join(' ')).toContain(`${headline}.`);
});

test('the recap tells of a death that was cheated at the victor’s mercy', () => {
  const table = ashore().attack('Cyclops', 'odysseus').conflict(PINNED).narrate();
  table.by('East', 'combat.plead', { conflict: 'fight', pleads: false, text: '' });
  table.by('North', 'hold.finish', { conflict: 'fight', text: '' }).faceDeath(true);

  expect(recap(table.entries)).toContain('Odysseus cheats death, snatched from the blow by a god.');
});

test('the book is also told by a player who has left', () => {
  const table = ashore()
    .by('South', 'story.tell', { text: 'We row.' })
    .by('North', 'keeper.remove-seat', { seat: 'South' });
  const [title] = bookOf(table.table, resolveEdits(table.entries)).blocks;

  expect(title.lines[2][0].text).toBe('As told by North, East and South');
});

test('the replay’s graph has each mariner from the moment that they come aboard', () => {
  const table = ashore().reckon();
  const ashoreUntil = table.entries.length;
  const first = marinersOf(table.table).map(({ name }) => name);
  table.by('South', 'reckoning.recruit', { sheet: mariner('Antiphus') }).settle();
  const aboard = (told) => snapshotAfter(table.entries.slice(0, told), allMariners(table.table)).mariners;

  expect(aboard(1)).toEqual([]);
  expect(aboard(ashoreUntil).map(({ name }) => name)).toEqual(first);
  expect(aboard()).toEqual(marinersOf(table.table).map(({ id, name, scores }) => ({ id, name, scores })));
});

const POOLS = [1, 2, 3, 4].flatMap((active) => [1, 2, 3, 4].map((resisting) => ({ active, resisting })));

test.each(POOLS)('the odds of $active dice against $resisting add up as they are shown', (pools) => {
  const chances = oddsOf(solve(pools));
  const shown = (of) => Number(figuresOf(chances)(of).replace('<1', '0').replace('>99', '100').replace('%', ''));
  const sum = (...parts) => parts.reduce((total, part) => total + shown(part), 0);

  expect(sum('full', 'pinned', 'partial')).toBe(shown('success'));
  expect(sum('success', 'unresolved', 'failed')).toBe(100);
  expect(sum('slain', 'rampage', 'dying-curse')).toBe(shown('full'));
  expect(sum('wide', 'turned')).toBe(shown('failed'));
  for (const [of, chance] of Object.entries(chances)) expect(Math.abs(shown(of) - 100 * chance)).toBeLessThan(1);
});

test.each([
  ['6 5 4', '3 2 1', 'The Wreckers win, with momentum'],
  ['6 1 4', '3 2 1', 'The Wreckers win in part'],
  ['6 2 4', '3 2 1', 'The Wreckers have Odysseus pinned'],
  ['3 5 4', '3 2 1', 'Neither gives way'],
  ['2 5 4', '3 2 1', 'Odysseus holds'],
])('%s against %s names the winner: “%s”', (active, resisting, headline) => {
  const table = ashore().figure('Wreckers', 'hero');
  table.by('North', 'sheet.revise-figure', { character: 'Wreckers', name: 'The Wreckers', status: 'hero' });
  expect(headlineOf(table.declare('Wreckers', 'odysseus').conflict({ active, resisting }).reveal)).toBe(headline);
});

test.each([
  ['active', '6 4 1', false, 'You bet on getting your way, and risk a twist.'],
  ['active', '4 1 6', false, 'You bet on winning with no twist, and risk winning only a part.'],
  ['resisting', '1 6 4', false, 'You bet on losing only a part, and risk letting them succeed.'],
  ['resisting', '6 – 4', true, 'You bet on stopping them, and risk death if the blow lands.'],
  ['resisting', '3 3 3', false, 'Your dice are alike, so there is nothing to choose.'],
  ['resisting', '– – –', false, 'With no dice, you can only hope that theirs are poor.'],
])('the %s side’s %s says what it bets on', (role, faces, combat, line) => {
  expect(betOf(role, placed(faces), combat)).toBe(line);
});

test('no two mariners share a mark on the graph', () => {
  const crew = ['Phrontis', 'Phaidra', 'Phr', 'Ph', 'Thoas'].map((name) => ({ name }));
  expect(crew.map(({ name }) => markOf(name, crew))).toEqual(['Ph', 'Pa', 'Pr', 'P4', 'T']);
});
