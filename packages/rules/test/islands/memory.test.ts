import { sampleIsland } from '@wine-dark-sea/testkit/rules/island';
import { atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { all } from '../../src/engine';
import { planHere, signsOf } from '../../src/features/oracle/plans.queries';
import { figuresOf } from '../../src/state';
import { alone, mariners, meet, passages, play, sailPast } from './alone';

const plain = (name) => sampleIsland(name, { follows: undefined, danger: { by: 0, goal: 'Catch him', note: '' } });
const returning = (game) => planHere(game.table, game.gm).returning;
/** With no chance, what is only one island old waits. */
const twoOn = (game) => sailPast(sailPast(game));
const later = [plain('Dusk'), plain('Night'), plain('Dawn')];

describe('what follows the ship', () => {
  test('an island’s follower is a thread only if its trial ends as it says', () => {
    const [lost, won] = [meet(alone(), 'danger', 'yield'), play(meet(alone(), 'danger'), '6 6 6', 2)];

    expect(all(lost.table, 'thread')).toMatchObject([{ type: 'enemy', words: 'the thread', closed: null }]);
    expect(won.table.thread.size).toBe(0);
  });

  test('it comes back once, as the same figure. A win closes it and gives a point back', () => {
    const game = twoOn(alone(sampleIsland(), ...later));
    const [mortality] = game.scores('odysseus');
    const [fisher] = figuresOf(game.table);
    expect(meet(game, 'return').live).toMatchObject({ goal: 'return goal', active: { character: fisher.id } });
    play(game, '6 6 6', 2);

    expect([game.scores('odysseus')[0], all(game.table, 'thread')[0].closed]).toEqual([mortality + 1, 'Night']);
    expect(returning(sailPast(game))).toBeUndefined();
  });

  test.each(['mortality', 'wanderlust'])('a mariner whose %s ran out comes back by name, once', (fate) => {
    const game = alone(...later, plain('Noon'));
    const [{ id, name }] = mariners(game);
    meet(twoOn(game.correct(id, fate, 0)), 'return', 'yield');

    expect(passages(game).at(-2)).toContain(name);
    expect(returning(sailPast(game))).toBeUndefined();
  });

  test('a player’s own thread comes back, and its words go with it if it is removed', async () => {
    const game = alone(...later)
      .naming('vow')
      .by('North', 'thread.open', { type: 'oath', words: 'To feed the zorblax' });
    meet(twoOn(game), 'return', 'yield');
    expect(game.notices).toContain('It has followed the ship from Dusk: “To feed the zorblax”.');
    await game.byLedger('North', 'thread.remove', { thread: 'vow' });

    expect(JSON.stringify([game.entries, all(game.table, 'omen')])).not.toContain('zorblax');
  });

  test('one that is closed before its turn does not come', () => {
    const game = twoOn(
      alone(...later)
        .naming('vow')
        .by('North', 'thread.open', { type: 'debt', words: 'A ram' }),
    );
    expect(returning(game).about).toBe('vow');

    expect(
      game.by('North', 'thread.close', { thread: 'vow' }).refusal('North', 'alone.meet', { trial: 'return' }),
    ).toContain('no return');
  });
});

describe('the signs', () => {
  const names = 'A B C D E F G'.split(' ');
  const dealt = (game, seat = 'North', met = []) =>
    signsOf(game.by(seat, 'oracle.deal', { met }).table, seat).map(({ name }) => name);
  const sea = () => atSea().withIslands(...names.map(plain));

  test('are three that the browser has not met, and then those that it met longest ago', () => {
    expect(dealt(sea(), 'North', ['test_a', 'test_c'])).toEqual(['B', 'D', 'E']);
    expect(
      dealt(
        sea(),
        'North',
        ['g', 'e', 'a', 'b', 'c', 'd'].map((id) => `test_${id}`),
      ),
    ).toEqual(['F', 'G', 'E']);
  });

  test('are never an island that the ship has visited, or that another player holds, and asking again gives others', () => {
    const game = sea();
    expect([dealt(game), dealt(game, 'East')]).toEqual([
      ['A', 'B', 'C'],
      ['D', 'E', 'F'],
    ]);
    expect(dealt(game)).toEqual(['G', 'A', 'B']);

    expect(game.refusal('East', 'oracle.take', { source: 'test_a' })).toBe('That island is not among your signs.');
    expect(dealt(game.by('North', 'oracle.land', { source: 'test_a' }))).toEqual(['B', 'C', 'G']);
  });

  test('begin with one that bears on a motivation, and a lone voyage begins at an island that is not met', () => {
    const begin = (met) =>
      inPort(1)
        .withIslands(...later, sampleIsland())
        .by('North', 'alone.begin', { met });

    expect([begin([]), begin(['test_noon', 'test_dusk'])].map((game) => game.told('landfall')[0].name)).toEqual([
      'Noon',
      'Night',
    ]);
  });

  test('when the packs have no island left, a lone voyage goes on to rolled ones', () => {
    const game = sailPast(alone(plain('Dusk')));

    expect([game.table.island.size, planHere(game.table, 'North').plan.source]).toEqual([2, undefined]);
    expect(
      play(meet(game, 'temptation', 'act'), '2 2 2', 6)
        .told('passage')
        .at(-1).text,
    ).toContain('Weeks pass');
  });
});
