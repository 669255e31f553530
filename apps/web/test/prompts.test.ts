import { awaited, movesOf } from '@wine-dark-sea/rules/features';
import { RULES } from '@wine-dark-sea/rules/game';
import { drawMove, legalMoves, seeded } from '@wine-dark-sea/testkit/rules/moves';
import { FULL_WITH_TWIST, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { promptOf } from '../src/text/prompts';

const promptFor = (game, seat) => promptOf({ ...game.ruleContextOf(seat ?? ''), table: game.seenBy(seat).table });
const read = (game) =>
  [...game.seats, null].map((seat) => promptFor(game, seat)).map(({ yours, text }) => (yours ? `! ${text}` : text));

test('a declaration asks the sides', () => {
  expect(read(ashore().declare())).toEqual([
    '! tap what matters here, then roll.',
    '! tap what matters here, then roll.',
    'Waiting for East and North to roll.',
    'Waiting for East and North to roll.',
  ]);
});

test('a narration says who will twist it', () => {
  expect(read(ashore().conflict(FULL_WITH_TWIST))[2]).toBe('East tells it. Then North will add a twist.');
});

test('the side that does not tell a tie can press on too', () => {
  expect(read(ashore().conflict(TIED))[1]).toBe('North tells the tie. Each side presses on once.');
});

test('the GM is told who has been out of the light longest', () => {
  const game = ashore().by('East', 'story.tell', { text: 'He wades in.' });
  expect(read(game)[0]).toBe('! lead on. South has been out of the light longest.');
  expect(read(game.by('North', 'spotlight.pass', { seat: 'South', text: 'And you?' }))).toEqual([
    'South has the spotlight.',
    'South has the spotlight.',
    '! North turns to you. Answer in the box, or aloud.',
    'South has the spotlight.',
  ]);
});

test.each([1, 3])(
  'through a random voyage of %i, every viewer has a sentence, and it is their move if the rules say so',
  (players) => {
    const pick = seeded(players);
    const game = inPort(players, pick);
    for (let step = 0; step < 600; step++) {
      const due = awaited(game.table).find(({ seat }) => game.table.seat.has(seat))?.seat ?? game.gm;
      const moves = legalMoves(game.ruleContextOf(due), pick).filter(({ type }) => !RULES.get(type).history);
      const { type, args } = drawMove(moves, pick);
      game.by(due, type, args);
      for (const seat of [...game.seats, null]) {
        const { yours, text } = promptFor(game, seat);
        expect(text).toMatch(/^(?!.*(undefined| {2})).+[.…]$/);
        expect(yours).toBe(movesOf(game.ruleContextOf(seat ?? '')).length > 0);
      }
    }
  },
);
