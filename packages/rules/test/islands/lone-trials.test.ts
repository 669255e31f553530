import { sampleIsland } from '@wine-dark-sea/testkit/rules/island';
import { inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { planHere } from '../../src/features/oracle/plans.queries';
import { trialOf } from '../../src/features/oracle/trials.queries';
import { fatesDueOf, isDueDeadly } from '../../src/features/scores/pressure.effects';
import { perilOf } from '../../src/features/solo/stakes.queries';
import { afterDue } from '../../src/model';
import { figuresOf } from '../../src/state';
import { alone, mariners, marks, meet, passages, play, roll, sailPast } from './alone';

const propose = (game, source) => ({
  role: game.live.active.seat === 'North' ? 'active' : 'resisting',
  source,
  dice: 1,
});
const islands = (count) => Array.from({ length: count }, (_, at) => sampleIsland(`Isle${at}`, { follows: undefined }));

test('one seat is GM and holds Odysseus, at 4,4, and three mariners', () => {
  const game = alone();

  expect([game.gm, game.voyage.phase, game.scores('odysseus')]).toEqual(['North', 'island', [4, 4]]);
  expect(Object.values(game.cast)).toEqual(Array(4).fill('North'));
});

test('with no way named he resists, and the reckoning waits for the danger and the temptation', () => {
  const game = alone();
  const reckon = () => game.refusal('North', 'reckoning.call', { island: game.voyage.island });

  expect(meet(game, 'danger').live).toMatchObject({
    goal: 'danger goal',
    stakes: { harm: true, detention: false },
    active: { seat: 'fates', ready: true },
    resisting: { character: 'odysseus', seat: 'North' },
  });
  play(game, '6 6 6', 2);
  expect(reckon()).toBe('The Fates are not done with this island.');
  expect(game.refusal('North', 'alone.meet', { trial: 'danger' })).toContain('no danger in store');
  play(meet(game, 'temptation'), '6 6 6', 2);
  expect(reckon()).toBeNull();
});

describe('what a trial costs', () => {
  test.each([
    ['resist', '6 4 4', 4, 'won', 4, []],
    ['resist', '1 6 4', 4, 'half', 4, ['temptation mark']],
    ['resist', '1 4 4', 4, 'lost', 2, ['temptation mark']],
    ['resist', '1 1 4', 4, 'lost', 2, ['temptation mark']],
    ['act', '6 6 4', 4, 'won', 4, []],
    ['act', '6 4 4', 4, 'won', 4, []],
    ['act', '6 2 4', 4, 'half', 4, ['temptation mark']],
    ['act', '2 2 2', 4, 'lost', 2, ['temptation mark']],
  ])('to %s with %s against %is is told as %s, and leaves Wanderlust %i', (way, own, theirs, result, score, left) => {
    const game = play(meet(alone(), 'temptation', way), own, theirs);

    expect(passages(game).at(-1)).toBe(`temptation ${way} ${result}`);
    expect([game.scores('odysseus'), marks(game), game.table.conflict.size]).toEqual([[4, score], left, 0]);
  });

  test('giving way takes one point with no roll, or a motivation in its place', () => {
    const [paid, spared] = [meet(alone(), 'danger', 'yield'), alone()];
    meet(spared, 'danger', 'yield', { forsakes: spared.odysseus.motivations[1].id });

    expect([paid.scores('odysseus'), marks(paid), paid.told('roll')]).toEqual([[3, 4], [], []]);
    expect([spared.scores('odysseus'), spared.odysseus.motivations[1].standing]).toEqual([[4, 4], 'given-up']);
    expect(
      spared.refusal('North', 'alone.meet', {
        trial: 'temptation',
        way: 'yield',
        forsakes: spared.odysseus.motivations[1].id,
      }),
    ).toContain('that he still has');
  });

  test('a mariner who is sent bears the loss, and one who helps loses a point', () => {
    const game = alone();
    const [sent, helper] = mariners(game);
    meet(game, 'danger', 'send', { mariner: sent.id }).on('North', 'conflict.help', {
      role: 'active',
      source: helper.id,
    });
    expect(game.live.goal).toBe(`danger send ${sent.name}`);
    play(game, '2 2 2', 5);

    expect([game.scores('odysseus'), game.scores(helper.id)]).toEqual([
      [4, 4],
      [1, 2],
    ]);
    expect(game.character(sent.id).lost).toMatchObject({ fate: 'mortality', where: 'Noon' });
  });

  test('their twist takes from the score that was not at stake', () => {
    const game = play(meet(alone(), 'danger', 'act'), '6 6 1', 3);

    expect(game.told('passage').slice(-3)).toMatchObject([
      { text: 'danger act won' },
      { by: 'The Fates', voice: 'twist' },
      { text: 'the advance' },
    ]);
    expect(game.scores('odysseus')).toEqual([4, 3]);
  });

  test('a mark takes a die from his next roll, and is then gone', () => {
    const game = meet(play(meet(alone(), 'temptation'), '1 6 4', 4), 'moment', 'act');
    expect(game.pools).toEqual([3, 3]);

    expect(marks(play(game, '6 6 4', 4))).toEqual([]);
  });

  test.each(['act', 'resist', 'yield'])(
    'to %s is called perilous at just those scores that its loss would empty',
    (way) => {
      for (const score of [1, 2, 3]) {
        const game = alone().correct('odysseus', 'wanderlust', score);
        const peril = perilOf(game.table, trialOf(planHere(game.table, 'North'), 'temptation'), way, game.odysseus);
        meet(game, 'temptation', way);
        if (way !== 'yield') play(game, '1 1 1', 4);
        expect(game.voyage.ending).toBe(peril);
      }
    },
  );

  test('an ending comes after the outcome that brought it, in the island’s words, and says what came of each motivation', () => {
    const game = play(meet(alone(), 'danger', 'act'), '6 6 4', 4).correct('odysseus', 'wanderlust', 1);
    const [choice, outcome, , last, ending] = meet(game, 'temptation', 'yield').entries.slice(-5);

    expect(choice.text).toMatch(/^Odysseus gives way: /);
    expect(outcome.text).toBe('temptation yield lost');
    expect(last.text).toMatch(/^Something in Odysseus has let go of the sea/);
    expect(ending).toMatchObject({
      fate: 'wanderlust',
      text: 'the home',
      motivations: ['advanced', 'open', 'open'].map((standing) => ({ standing })),
    });
  });
});

describe('who tells it', () => {
  test('the Fates tell their own outcomes, and the player may tell theirs in other words', () => {
    const [theirs, own] = [
      roll(meet(alone(), 'temptation'), '1 1 4', 4),
      roll(meet(alone(), 'temptation'), '6 6 6', 2),
    ];

    expect(theirs.told('passage').at(-1)).toMatchObject({ by: 'The Fates', text: 'temptation resist lost' });
    expect(passages(own.narrate('He sings.')).slice(-2)).toEqual(['temptation note', 'He sings.']);
  });

  test('they resist whatever else the player declares, and tell that too, at no cost', () => {
    const game = meet(alone(), 'moment', 'yield');
    roll(game.declare('odysseus', figuresOf(game.table)[0].id), '2 2 2', 5);

    expect(game.told('passage').at(-1)).toMatchObject({ by: 'The Fates', voice: 'outcome' });
    expect([game.table.conflict.size, game.scores('odysseus')]).toEqual([0, [4, 4]]);
  });
});

describe('momentum', () => {
  test('the Fates’ gives them a die and the first move in the next trial, or else a point at the reckoning', () => {
    const game = play(meet(alone(), 'danger'), '1 1 1', 4);

    expect(fatesDueOf(game.table)).toBe(2);
    expect(game.refusal('North', 'alone.meet', { trial: 'temptation', way: 'act' })).toContain('not open');
    expect(meet(game, 'temptation').pools).toEqual([5, 2]);
    expect(fatesDueOf(play(game, '6 6 –', 2).table)).toBe(1);
  });

  test.each([
    ['act', '6 6 6'],
    ['resist', '1 6 6'],
  ])('the crew’s, or their twist, is a die in the next: to %s with %s', (way, own) => {
    const game = meet(play(meet(alone(), 'temptation', way), own, 4), 'moment', 'send');

    expect(game.live.active.modifiers).toMatchObject([{ label: 'momentum', dice: 1 }]);
  });
});

describe('ties', () => {
  test.each([
    ['4 6 4', 'won'],
    ['4 4 4', 'half'],
    ['4 2 4', 'lost'],
  ])('each changes the scene, and at a third the Result dice decide: %s is %s', (last, result) => {
    const game = meet(alone(), 'temptation', 'act');
    roll(roll(game, '4 4 4', 4), '4 4 4', 4);
    expect([passages(game).slice(-2), game.readiness]).toEqual([
      ['the first tie', 'the second tie'],
      ['resisting', 'gm'],
    ]);

    expect([passages(roll(game, last, 4)).at(-1), game.table.conflict.size]).toEqual([`temptation act ${result}`, 0]);
  });

  test('a third ends a conflict of the player’s own, too', () => {
    const game = meet(alone(), 'moment', 'yield');
    game.declare('odysseus', figuresOf(game.table)[0].id);
    for (let ties = 0; ties < 3; ties++) roll(game, '4 4 4', 4);

    expect([game.table.conflict.size, game.notices]).toEqual([0, [expect.stringContaining('forces the issue')]]);
  });
});

describe('the Fates rule on the dice', () => {
  test('an epithet gives its die once on an island', () => {
    const game = meet(alone(...islands(2)), 'danger');
    const { id } = game.odysseus.epithets[0];
    meet(play(game.on('North', 'conflict.propose', propose(game, id)), '6 6 6', 2), 'temptation');
    expect(game.refusalOn('North', 'conflict.propose', propose(game, id))).toBe(
      'That has given its die on this island.',
    );

    meet(sailPast(play(game, '6 6 6', 2)), 'temptation');
    expect(game.refusalOn('North', 'conflict.propose', propose(game, id))).toBeNull();
  });

  test('a motivation counts where the trial bears on it, or if it is in the player’s own words', () => {
    const game = alone();
    const [served, other, own] = game.odysseus.motivations.map(({ id }) => id);
    game.by('North', 'sheet.revise-motivation', { replaces: own, words: 'To find the dog' });
    expect(meet(game, 'danger').live.resisting.modifiers).toMatchObject([{ source: served }]);

    meet(play(game, '6 6 6', 2), 'temptation');
    expect(game.refusalOn('North', 'conflict.propose', propose(game, other))).toContain('does not bear');
    play(game.on('North', 'conflict.propose', propose(game, own)), '6 6 6', 2);
    expect(game.odysseus.motivations.map(({ standing }) => standing)).toEqual(['advanced', undefined, 'advanced']);
  });

  test('the player cannot deny their dice, bring a second helper, or change the terms', () => {
    const game = meet(play(meet(alone(), 'temptation'), '1 6 4', 4), 'moment', 'act');
    const [first, second] = mariners(game).map(({ id }) => ({ role: 'active', source: id }));
    const mark = { role: 'active', source: game.odysseus.vulnerabilities[0].id };

    expect(game.refusalOn('North', 'conflict.rule', { ...mark, allowed: false })).toContain('have ruled');
    expect(game.refusalOn('North', 'conflict.withdraw', mark)).toContain('have ruled');
    expect(game.on('North', 'conflict.help', first).refusalOn('North', 'conflict.help', second)).toContain(
      'one mariner',
    );
    expect(game.refusalOn('North', 'conflict.amend', { goal: 'Nap', stakes: game.live.stakes })).toContain(
      'set the terms',
    );
  });

  test('another way in can be taken until the dice are cast', () => {
    const game = meet(meet(alone(), 'danger', 'act').on('North', 'conflict.void'), 'danger', 'resist');

    expect(passages(game).filter((text) => text === 'danger note')).toHaveLength(1);
    expect(roll(game, '4 4 4', 4).refusalOn('North', 'conflict.void')).toContain('see it through');
  });
});

describe('pressure', () => {
  test('the due grows, and from the fourth island a figure’s epithet counts', () => {
    const game = alone(...islands(8));
    const steps = Array.from({ length: 7 }, () => {
      const step = [fatesDueOf(game.table), meet(game, 'temptation').pools[0]];
      sailPast(game.on('North', 'conflict.void'));
      return step.join();
    });

    expect(steps).toEqual(['1,4', '1,4', '1,4', '1,5', '2,5', '3,5', '4,5']);
  });

  test.each([
    [[1, 3], true, [1, 2]],
    [[1, 1], true, [0, 1]],
    [[1, 3], false, [0, 3]],
  ])('a die for Mortality at %j, while sparing is %s, leaves %j', ([mortality, wanderlust], sparing, left) => {
    expect(Object.values(afterDue({ mortality, wanderlust }, [1], sparing))).toEqual(left);
  });

  test('the due is called deadly when it is, takes a last point without consent, and cannot be taken back', () => {
    const game = meet(meet(alone(), 'danger', 'yield'), 'temptation', 'yield').correct('odysseus', 'mortality', 1);
    expect(isDueDeadly(game.table)).toBe(false);
    expect(isDueDeadly(game.correct('odysseus', 'wanderlust', 1).table)).toBe(true);

    expect([game.reckon().voyage.ending, game.odysseus.doom.how, game.table.act.size]).toEqual([
      'mortality',
      'as the Fates had spun it',
      0,
    ]);
  });
});

test('a second advance fulfils a motivation, which is worth a point of each kind', () => {
  const game = play(meet(alone(...islands(2)), 'danger'), '6 6 6', 2);
  const before = sailPast(game).purse('North');
  play(meet(game, 'danger'), '6 6 6', 2);

  expect([game.odysseus.motivations[0].standing, game.purse('North')]).toEqual([
    'fulfilled',
    before.map((points) => points + 1),
  ]);
  expect(passages(game).at(-1)).toMatch(/^the advance He has seen behind the sunset/);
});

test('a trial lapses with its figure, and a moment with the last mariner', () => {
  const [game, deserted] = [meet(alone(), 'moment', 'yield'), alone()];
  game.by('North', 'figure.dismiss', { character: figuresOf(game.table)[0].id });
  for (const { id } of mariners(deserted)) deserted.correct(id, 'wanderlust', 0);
  const ahead = ({ table }) => table.trials.get('trials').ahead.map(({ trial }) => trial);

  expect([ahead(game), ahead(deserted)]).toEqual([['temptation'], ['danger', 'temptation']]);
});

test('a friend who joins takes the crew, and the island goes on as the GM’s plan, at no cost', () => {
  const game = meet(alone(), 'danger', 'yield').join('East');

  expect([game.gm, game.odysseus.seat, game.seenBy('East').table.omen.size]).toEqual(['North', 'East', 0]);
  expect(game.refusal('North', 'alone.meet', { trial: 'temptation' })).toBe('That is for a player who sails alone.');
  game.by('North', 'oracle.pose', { trial: 'temptation', declares: true, way: 'yield' });
  expect(game.reckon().scores('odysseus')).toEqual([3, 4]);
});

test('a friend who joins during a roll waits for its end', () => {
  const game = meet(alone(), 'danger').script({ active: '2 2 2', resisting: '6 6 6' }).ready('North').join('East');
  expect(game.odysseus.seat).toBe('North');

  expect(game.lock('resisting', '6 6 6').narrate().odysseus.seat).toBe('East');
});

test('with Dante’s crew, a point that is spent against the Fates takes one mariner', () => {
  const game = inPort(1).withIslands(sampleIsland()).choose('dantes-crew').by('North', 'alone.begin');
  meet(game, 'danger').spend('mortality', 1).script({ active: '2 2 2', resisting: '6 6 6' }).ready('North');

  expect(game.owed).toEqual(['mariner']);
});

test('trials from format 1, which had no plan, are posed by the figures who are there', () => {
  const game = meet(alone(), 'moment', 'yield');
  const [{ source: _, ...island }] = game.table.island.values();
  game.table = { ...game.table, omen: new Map(), island: new Map([[island.id, island]]) };

  expect(meet(game, 'danger').live).toMatchObject({
    active: { character: figuresOf(game.table)[0].id, seat: 'fates' },
  });
  expect(play(game, '1 1 1', 4).scores('odysseus')).toEqual([2, 4]);
});
