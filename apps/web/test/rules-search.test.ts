import { expect, test } from 'vitest';
import { searchRules } from '../src/widgets/reference/search';

const found = (query: string) => searchRules(query)?.map(({ section }) => section.title);

test.each([
  ['death’s door', "Death's Door"],
  ['deaths door', "Death's Door"],
  ['armor', 'Weapons and armour'],
  ['what happens on a tie?', 'Ties and holds'],
  ['tie', 'Ties and holds'],
  ['ＴＩＥＤ', 'Ties and holds'],
  ['helpers', 'Gathering dice'],
  ['how many helpers can I have', 'Gathering dice'],
  ['Can I cheat death?', 'Cheating death'],
  ['reckonning', 'The reckoning'],
  ['reck', 'The reckoning'],
  ['invokation', 'Invocations'],
  ['how do twists work', 'Narration and twists'],
  ['spend my last point', 'Spending fate'],
  ['pause xyzzy', 'Pauses, lines and veils'],
])('“%s” finds %s first', (query, title) => {
  expect(found(query)?.[0]).toBe(title);
});

test('a word that the rules use finds only itself', () => {
  expect(new Set(searchRules('tie')?.flatMap(({ terms }) => terms))).toEqual(new Set(['tie']));
});

test('nonsense finds nothing, and a question with no subject yet is no search', () => {
  expect(['xyzzy', '', '?(*', 'what is the'].map(found)).toEqual([[], undefined, undefined, undefined]);
});
