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

test('a declaration asks the sides and the GM, and tells an onlooker what they can do', () => {
  expect(read(ashore().declare())).toEqual([
    '! deny any die that does not belong, add any that does, then say ready.',
    '! add a die for anything that bears on this, then say ready.',
    'Waiting for East and North to be ready. You may offer help, or suggest a twist.',
    'Waiting for East and North to be ready.',
  ]);
});

test('a narration says who will twist it', () => {
  expect(read(ashore().conflict(FULL_WITH_TWIST))[2]).toMatch(
    /^Waiting for \w+ to tell what happens. Then North will add a twist.$/,
  );
});

test('the side that does not tell a tie may start again', () => {
  expect(read(ashore().conflict(TIED)).join('\n')).toMatch(/tells the tie. Either of you may start again./);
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
