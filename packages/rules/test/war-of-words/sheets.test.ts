import { picking, Quarrel, quarrelling, SHEET } from '@wine-dark-sea/testkit/rules/war-of-words';
import { expect, test } from 'vitest';
import { recordsOf } from '../../src/engine/table';
import { belongsInFile } from '../../src/game/saved-file';
import { validateSave } from '../../src/game/validate-save';
import type { TableRecord } from '../../src/model/records/index';
import type { War } from '../../src/model/records/war-of-words';

test.each([
  [{ actions: { fire: 4, water: 4, air: 2, earth: 2 } }, 'Share out 4, 3, 3 and 2'],
  [{ verbs: SHEET.verbs.slice(1) }, 'six verbs'],
  [{ verbs: SHEET.verbs.with(0, 'strike') }, 'all different'],
  [{ verbs: SHEET.verbs.with(0, 'vanish') }, '“vanish” is not in the word list'],
  [{ adverbs: ['angrily', 'boldly', 'strike'] }, '“strike” is not in the word list'],
  [{ specialty: 'dodge' }, 'one of the six verbs'],
  [{ relationships: ['Argos', 'argos'] }, 'the same name'],
])('a sheet with %j is refused', (change, reason) => {
  const args = { character: 'odysseus', sheet: { ...SHEET, ...change } };
  expect(new Quarrel().game.refusal('East', 'words.write-sheet', args)).toMatch(reason);
});

test('a player writes their own sheet until the first stances are shown, and then only the GM does', () => {
  const args = { character: 'odysseus', sheet: SHEET };
  expect(picking().game.refusal('East', 'words.write-sheet', args)).toBeNull();
  expect(quarrelling().game.refusal('East', 'words.write-sheet', args)).toMatch('only the GM');
  expect(quarrelling().game.by('North', 'words.write-sheet', args).notices).toEqual([
    'North corrects the words of Odysseus.',
  ]);
});

test('writing a sheet leaves its injuries on it', () => {
  const { game } = new Quarrel();
  game.by('North', 'words.injure', { character: 'odysseus', injury: { words: 'hoarse', hinders: null } });
  game.by('East', 'words.write-sheet', { character: 'odysseus', sheet: SHEET });
  expect(game.table.wordSheet.get('odysseus')?.injuries).toMatchObject([{ words: 'hoarse' }]);
});

test('a sheet goes with its character', () => {
  const { game } = new Quarrel();
  game.by('North', 'words.write-sheet', { character: 'Wolf', sheet: SHEET });
  game.table = { ...game.table, character: new Map([...game.table.character].filter(([id]) => id !== 'Wolf')) };
  expect(game.by('East', 'story.tell', { text: 'Gone.' }).table.wordSheet.size).toBe(0);
});

test.each([
  [{ word: 'struck' }, 'already has “strike”, a fire verb'],
  [{ word: 'wisely', part: 'adverb', stance: null }, 'An adverb needs a stance'],
  [{ word: '<b>' }, 'made of letters'],
])('the word %j is refused', (change, reason) => {
  const word = { part: 'verb', stance: 'air', forms: [], ...change };
  expect(new Quarrel().game.refusal('East', 'words.add-word', word)).toMatch(reason);
});

test('an added word can be learnt, and stays on the list while it is on a sheet', () => {
  const { game } = new Quarrel();
  game.naming('row').by('East', 'words.add-word', { part: 'verb', word: 'row', stance: 'water', forms: [] });
  game.by('East', 'words.write-sheet', {
    character: 'odysseus',
    sheet: { ...SHEET, verbs: SHEET.verbs.with(0, 'row') },
  });
  expect(game.refusal('North', 'words.remove-word', { word: 'row' })).toBe('“row” is on Odysseus’s sheet.');
});

const each = (war: War, fields: object) => ({ fighters: war.fighters.map((one) => ({ ...one, ...fields })) });

test.each<[string, (war: War) => Partial<War> | null]>([
  ['stage disagree', () => null],
  ['is empty', (war) => each(war, { side: 0 })],
  ['twice', ({ fighters }) => ({ fighters: [...fighters, ...fighters] })],
  ['no such character', ({ fighters }) => ({ fighters: fighters.map((one) => ({ ...one, id: `${one.id}-2` })) })],
  ['without all of its stances', (war) => each(war, { stance: null })],
  ['someone who cannot act', (war) => each(war, { actions: 0 })],
  ['goal filled', ({ sides }) => ({ sides: [{ ...sides[0], marked: 8 }, sides[1]] })],
])('a saved file is refused for “%s”', (fault, spoil) => {
  const { game, war } = quarrelling();
  const change = spoil(war);
  const rest = recordsOf(game.table).filter((record) => belongsInFile(record) && record !== war);
  const faultOf = (...records: TableRecord[]) =>
    validateSave({ records: [...rest, ...records], owner: null }, game.limits);

  expect(faultOf(war)).toBeNull();
  expect((change ? faultOf({ ...war, ...change }) : faultOf()).text).toMatch(fault);
});
