import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNotation } from '../../src/features/talk/notation';
import { shownDice } from '../../src/features/talk/throws';
import { resolveEdits } from '../../src/state/entries';

/** Rolls in the story, with these faces in turn. */
function thrown(dice, ...faces) {
  const table = inPort(2, () => faces.shift() - 1).by('East', 'story.roll', { dice });
  return table.told('throw')[0].thrown;
}
const fault = (dice) => readNotation(dice).refusal?.reason;

test.each([
  ['2d6+1', [3, 5], '2d6 + 1', 9],
  ['d20', [17], 'd20', 17],
  ['4d6kh3', [1, 6, 4, 3], '4d6kh3', 13],
  ['d%', [100], 'd%', 100],
  ['  2 D 6 + 1 ', [3, 5], '2d6 + 1', 9],
  ['4 d6 K H 3', [2, 2, 2, 5], '4d6kh3', 9],
  ['2d20kl', [14, 3], '2d20kl1', 3],
  ['2d20k', [14, 3], '2d20kh1', 14],
  ['4d6dl1', [1, 6, 4, 3], '4d6dl1', 13],
  ['3d6dh', [6, 2, 3], '3d6dh1', 5],
  ['-1d4 − 2 + 01d08', [4, 1], '−d4 − 2 + d8', -5],
  ['4dF+1', [1, 2, 3, 3], '4dF + 1', 2],
  ['4DFkh2', [1, 2, 3, 3], '4dFkh2', 2],
  ['3d6!', [6, 2, 6, 6, 1, 3], '3d6!', 24],
  ['2d6kh1!', [6, 2, 5], '2d6!kh1', 6],
  ['2d6!dl1', [6, 2, 5], '2d6!dl1', 11],
  ['２Ｄ６　＋　１', [3, 5], '2d6 + 1', 9],
  ['２ｄ６ー１。', [3, 5], '2d6 − 1', 7],
  ['2d6 – 1.', [3, 5], '2d6 − 1', 7],
  ['2d6—d4', [3, 5, 2], '2d6 − d4', 6],
  ['2d6 - D4', [3, 5, 2], '2d6 − d4', 6],
  ['ｄ６！', [6, 1], 'd6!', 7],
  ['ｄ％', [42], 'd%', 42],
])('/roll %s', (dice, faces, notation, total) => {
  expect(thrown(dice, ...faces)).toEqual({ notation, total, groups: expect.any(Array) });
});

test.each([
  ['3d6 # storm', '3d6', 'storm'],
  ['3d6#storm +1', '3d6', 'storm +1'],
  ['3d6. # 2nd try', '3d6', '2nd try'],
  ['1d20 to keep the mast', 'd20', 'to keep the mast'],
  ['2d20 keep the mast', '2d20', 'keep the mast'],
  ['2d20 dhow', '2d20', 'dhow'],
  ['d8+2 damage', 'd8 + 2', 'damage'],
  ['4dF fight', '4dF', 'fight'],
  ['d20 vs 15', 'd20', 'vs 15'],
  ['2d6. For Ithaca!', '2d6', 'For Ithaca!'],
  ['2d6 — dodge the rock', '2d6', 'dodge the rock'],
  ['d20 (stealth)', 'd20', '(stealth)'],
  ['３ｄ６　＃　嵐のロール', '3d6', '嵐のロール'],
  ['3d6嵐', '3d6', '嵐'],
  ['d6 🌊', 'd6', '🌊'],
])('/roll %s has a label', (dice, notation, label) => {
  expect(thrown(dice, 1, 1, 1, 1)).toMatchObject({ notation, label });
});

test.each(['2d6 storm +1', '2d6 plus 1', '2d6 and 1d4', '4d6 drop lowest', '4d6 keep 3', '2d6 × 3', '3d6!!', '2d6r1'])(
  '“%s” is not rolled with a part of its sum taken for a label',
  (dice) => expect(fault(dice)).toContain('or a # before a label'),
);

test('dice explode into at most 100 more, over the whole roll', () => {
  const { groups } = thrown('2d2! + d2!', ...Array(200).fill(2));
  expect(groups.map(({ length }) => length)).toEqual([102, 1]);
});

test('Fate dice are shown by their signs, and an explosion by its mark', () => {
  const shown = shownDice(thrown('3dF + 1 + d6! + d6', 1, 2, 3, 6, 2, 6));
  expect(shown.flat().map(({ shown }) => shown)).toEqual(['−', '0', '+', '6!', '2', '6']);
});

test('a roll shows which dice were dropped, in the order rolled', () => {
  const [group] = thrown('4d6kh3', 5, 1, 6, 2).groups;
  expect(group.map(({ face, kept }) => (kept ? face : -face))).toEqual([5, -1, 6, 2]);
});

test.each([
  ['', 'Say which dice, such as /roll 2d6+1.'],
  ['2d6+', 'A number or a die, such as d6, is needed at the end.'],
  ['2d6 x 3', 'A + or a −, or a # before a label, is needed at character 5 of the dice, “x 3”.'],
  ['2d6 3', 'A + or a −, or a # before a label, is needed at character 5 of the dice, “3”.'],
  ['1 0d6', 'A + or a −, or a # before a label, is needed at character 3 of the dice, “0d6”.'],
  ['2d6.5', 'A + or a −, or a # before a label, is needed at character 4 of the dice, “.5”.'],
  ['2d6++1', 'A number or a die, such as d6, is needed at character 5 of the dice, “+1”.'],
  ['2d', 'The number of sides is needed at the end.'],
  ['4dF!', 'Only a numbered die of two sides or more can explode, at character 4 of the dice, “!”.'],
  ['d1!', 'Only a numbered die of two sides or more can explode, at character 3 of the dice, “!”.'],
  ['d20 + wits', 'A number or a die, such as d6, is needed at character 7 of the dice, “wits”.'],
  ['２ｄ６＊３', 'A + or a −, or a # before a label, is needed at character 4 of the dice, “＊３”.'],
  ['d0', 'A die has 1 to 1000 sides: see the number at character 2 of the dice, “0”.'],
  ['0d6', 'A roll takes 1 to 100 dice: see the count at character 1 of the dice, “0d6”.'],
  ['60d6+60d6', 'A roll takes 1 to 100 dice: see the count at character 6 of the dice, “60d6”.'],
  ['2d6kh3', '2d6 cannot keep that many dice, at character 6 of the dice, “3”.'],
  ['2d6dl2', '2d6 cannot drop that many dice, at character 6 of the dice, “2”.'],
  ['d6+99999999999999999999', 'The number is over a million at character 4 of the dice, “999999999999…”.'],
  ['1+2', 'There is no die in that. Write one as d6 or 2d10.'],
])('“%s” is refused, naming the place', (dice, reason) => {
  expect(fault(dice)).toBe(reason);
  expect(inPort().refusal('East', 'talk.roll', { dice, to: null })).toBe(reason);
});

test('whatever is read is read whole: its plain spelling gives the same terms, and no tail is ignored', () => {
  const piece = fc.constantFrom('d', 'D', '6', '2', '10', '%', 'kh', 'dl', 'k', '+', '-', ' ', '2d6', '+1', '!', 'dF');
  let read = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const dice = pieces.join('');
      const { value } = readNotation(dice);
      if (!value || value.label) return;
      read++;
      const { notation } = thrown(dice, ...Array(100).fill(1));
      expect(readNotation(notation).value.terms).toEqual(value.terms);
      expect(fault(`${dice} *`)).toContain('“*”');
    }),
    { seed: 7, numRuns: 3000 },
  );
  expect(read).toBeGreaterThan(100);
});

const heard = (table) => ['North', 'East', 'South', null].map((seat) => table.seenBy(seat).news.entries.length);

test('players read the chat, a whisper reaches its two seats, and spectators read neither', () => {
  const say = (to) => ashore().by('East', 'talk.say', { text: 'Tea?', as: null, to });

  expect(heard(say(null))).toEqual([1, 1, 1, 0]);
  expect(heard(say('South'))).toEqual([0, 1, 1, 0]);
  expect(heard(ashore().by('East', 'talk.roll', { dice: 'd6', to: 'East' }))).toEqual([0, 1, 0, 0]);
  expect(say('South').news.changes).toEqual([]);
  expect(ashore().refusal('East', 'talk.say', { text: 'Tea?', as: null, to: 'West' })).toContain('not at this table');
});

test('a player speaks only as those they play', () => {
  const table = ashore().by('East', 'story.tell', { text: 'Nobody.', as: 'odysseus' });

  expect(table.told('passage')).toMatchObject([{ as: 'Odysseus', by: 'East' }]);
  expect(table.refusal('North', 'talk.say', { text: 'Grr.', as: 'Cyclops', to: null })).toBeNull();
  for (const [type, args] of [
    ['story.tell', {}],
    ['talk.say', { to: null }],
  ])
    expect(table.refusal('South', type, { text: 'I.', as: 'odysseus', ...args })).toContain('that you play');
});

test('an author mends or withdraws a passage, and nobody else can', async () => {
  const table = ashore().by('East', 'story.tell', { text: 'Teh sea.' });
  const entry = table.entries.at(-1).id;
  const read = () => resolveEdits(table.entries).filter(({ kind }) => kind === 'passage');

  expect(await table.refusalByLedger('North', 'story.mend', { entry, text: 'Mine.' })).toBe(
    'Only its author can mend a passage.',
  );
  await table.byLedger('East', 'story.mend', { entry, text: 'The sea.' });
  expect(read()).toMatchObject([{ id: entry, text: 'The sea.', mended: true }]);
  await table.byLedger('East', 'story.mend', { entry, text: '' });
  expect(read()).toEqual([]);
});

test('mending cannot tell a whisper from an entry that never was', async () => {
  const table = ashore().by('East', 'talk.say', { text: 'Hush.', as: null, to: 'South' });
  const mend = (entry) => table.refusalByLedger('North', 'story.mend', { entry, text: '' });

  expect([await mend(table.entries.at(-1).id), await mend('nothing')]).toEqual(
    Array(2).fill('There is no such passage.'),
  );
});
