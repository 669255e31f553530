import { candidateMoves, seeded } from '@wine-dark-sea/testkit/rules/moves';
import { FULL, PINNED, placed, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { RULES } from '../src/game/registry';

test.each(['conflict.win', '', 'constructor', '__proto__'])('there is no command “%s”', (type) => {
  expect(ashore().refusal('East', type)).toBe(`There is no command “${type}”.`);
});

test('every command refuses arguments that are not an object, or that hold an unknown field', () => {
  const table = ashore();
  for (const type of RULES.keys()) {
    for (const args of [null, 7, 'text', [], { actor: 'North' }]) {
      expect(table.refusal('North', type, args), type).toMatch(/^Malformed|must be a whole number/);
    }
  }
});

test('a refusal names the field at fault', () => {
  expect(ashore().refusal('East', 'story.tell', { text: 7 })).toBe(
    'Malformed at “text”. It should be of the type “string”.',
  );
  expect(ashore().refusal('East', 'story.tell', { text: 'Hail.', seat: 'North' })).toBe(
    'Malformed. There is no field “seat”.',
  );
});

test.each([
  ['', 'A name for the island is needed.'],
  [' \u200b ', 'A name for the island is needed.'],
  ['Two\nlines', 'A name for the island must be one line of plain text.'],
  ['x'.repeat(81), 'A name for the island can be at most 80 characters long.'],
])('an island cannot be called %j', (name, reason) => {
  expect(atSea().refusal('North', 'island.landfall', { name, text: '' })).toBe(reason);
});

test('text is trimmed, keeps its lines and any script, and holds no control character', () => {
  const table = ashore().by('East', 'story.tell', { text: '  Ἄνδρα μοι\nἔννεπε 🌊 ' });

  expect(table.news.entries).toMatchObject([{ text: 'Ἄνδρα μοι\nἔννεπε 🌊' }]);
  expect(table.refusal('East', 'story.tell', { text: 'a\u0000b' })).toBe('The text holds a control character.');
  expect(table.refusal('East', 'story.tell', { text: '\n' })).toBe('Write something first.');
});

test('text is held to the host’s limit', () => {
  expect(ashore().refusal('East', 'story.tell', { text: 'x'.repeat(8000) })).toBeNull();
  expect(ashore().refusal('East', 'story.tell', { text: 'x'.repeat(8001) })).toBe(
    'That text is 8001 characters long, and the limit is 8000.',
  );
});

test.each([0, 7, 2.5, '6'])('a die cannot show %j', (action) => {
  const table = ashore().declare().roll(FULL);
  const placement = { ...placed(FULL.active), action };

  expect(table.refusal('East', 'conflict.lock', { roll: table.live.roll, placement })).toBe(
    'A die must be a whole number from 1 to 6.',
  );
});

test.each([-1, 0.5, Number.NaN, Number.POSITIVE_INFINITY])('nobody spends %d points', (points) => {
  const table = ashore().declare('Cyclops', 'odysseus');

  expect(table.refusalOn('East', 'conflict.spend', { fate: 'mortality', points, toTheLast: false })).toMatch(
    /^Malformed at “points”/,
  );
});

test('someone without a seat can do nothing', () => {
  const table = ashore().declare();
  for (const { type, args } of candidateMoves(table.ruleContextOf('North'), seeded(1))) {
    expect(table.refusal('Stranger', type, args), type).toBe('Only a player at this table can do that.');
  }
});

async function playedByLedger(game, ...command) {
  return (await game.refusalByLedger(...command)) ?? game.byLedger(...command);
}

test.each([
  ['in port', () => inPort()],
  ['at sea', () => atSea()],
  ['while gathering', () => ashore().declare()],
  ['while placing', () => ashore().declare().roll(FULL)],
  ['after a tie', () => ashore().conflict(TIED).narrate()],
  ['in a hold', () => ashore().conflict(PINNED).narrate()],
  ['at the reckoning', () => ashore().reckon().pledge('East', 'Polites', 'mortality', -1)],
  ['after the end', () => ashore().correct('odysseus', 'mortality', 0)],
])('an id that names nothing, or the wrong thing, makes no rule throw %s', async (_, arrange) => {
  const game = arrange();
  const start = game.table;
  for (const seat of ['North', 'East']) {
    for (const { type, args } of candidateMoves(game.ruleContextOf(seat), seeded(1))) {
      for (const field of Object.keys(args).filter((key) => typeof args[key] === 'string')) {
        for (const wrong of ['missing', 'constructor', 'odysseus', 'Cyclops', 'Polites', 'South', 'fight']) {
          const bent = { ...args, [field]: wrong };
          // The ledger keeps a table of its own, so it is given a fresh one.
          if (RULES.get(type).history) await expect(playedByLedger(arrange(), seat, type, bent)).resolves.toBeDefined();
          else
            expect(() => game.refusal(seat, type, bent) ?? game.by(seat, type, bent), `${type} ${field}`).not.toThrow();
          game.table = start;
        }
      }
    }
  }
});
