import { foe, setting } from '@wine-dark-sea/testkit/rules/feats';
import { sampleIsland } from '@wine-dark-sea/testkit/rules/island';
import { nextLoneMove } from '@wine-dark-sea/testkit/rules/lone-player';
import { seeded } from '@wine-dark-sea/testkit/rules/moves';
import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { need } from '../../src/engine';
import { faultsOfDraw } from '../../src/features/dice/verify-draw';
import { awaited } from '../../src/features/turns/awaited.queries';
import { CONTESTS, showsDraw } from '../../src/model';
import { meet, passages } from './alone';

function contested(contest, seed = 1) {
  const { temptation } = sampleIsland();
  const island = sampleIsland('Noon', {
    temptation: { ...temptation, act: { ...temptation.act, contest, says: ['Stay.', 'Eat.'] } },
  });
  const game = inPort(1, seeded(seed)).withCheckableDice().withIslands(island).by('North', 'alone.begin');
  // Each throw seals another seed.
  for (let throws = 0; throws < seed; throws++) game.by('North', 'story.roll', { dice: 'd6' });
  return meet(game, 'temptation', 'act');
}

function playOut(game, seed = 1) {
  const pick = seeded(seed);
  while (game.table.contest.size) {
    for (const { seat, character = 'odysseus' } of awaited(game.table))
      expect([seat, character]).toEqual(['North', 'odysseus']);
    const { type, args } = nextLoneMove(game.ruleContextOf('North'), 'sensible', pick);
    game.by('North', type, args);
  }
  return game;
}

const contestOf = (game) => need(game.table, 'contest').contest;
const leave = (game, character, leaves = true) => ({ contest: contestOf(game), character, leaves });

test.each(CONTESTS)(
  'a trial by %s is won and lost, waits only for Odysseus, and every die in it checks out',
  (contest) => {
    const results = Array.from({ length: 16 }, (_, seed) => {
      const game = playOut(contested(contest, seed), seed);
      const drawOf = (id) => game.entries.find((entry) => entry.id === id)?.draw;
      for (const entry of game.entries.filter((entry) => entry.draw || showsDraw(entry)))
        expect(faultsOfDraw(entry, drawOf)).toEqual([]);
      expect(
        game.entries.filter((entry) => entry.kind === 'deed').flatMap((entry) => faultsOfDraw(entry, drawOf) ?? []),
      ).toEqual([]);
      return `${passages(game).at(-1)}, at ${game.scores('odysseus')[1]}`;
    });

    expect(new Set(results)).toEqual(new Set(['temptation act won, at 4', 'temptation act lost, at 2']));
  },
);

test('a proof that hides the command’s earlier dice does not check out', () => {
  const later = playOut(contested('race')).entries.find(({ draw }) => draw?.after);
  const forged = { ...later, draw: { ...later.draw, after: [] } };

  expect(faultsOfDraw(forged, () => undefined)).toEqual(['The faces are not those that the seed gives.']);
});

test('the figure says its own lines first, and its stance is hidden until he has picked', () => {
  const game = contested('words');
  expect([game.table.stance.size, game.seenBy('North').table.stance.size]).toEqual([1, 0]);
  const said = playOut(game)
    .told('passage')
    .filter(({ as }) => as === 'The Cook');

  expect(said.slice(0, 2)).toMatchObject([{ by: 'The Fates', text: '“Stay.”' }, { text: '“Eat.”' }]);
});

test('a lone player can concede a trial’s contest, but not call it off or declare a win', () => {
  const [war, race] = [contested('words'), contested('race')];

  expect(war.refusal('North', 'words.end', { contest: contestOf(war), winner: 0 })).toBe('See it through, or give up.');
  expect(race.refusal('North', 'feat.end', { contest: contestOf(race) })).toBe('See it through, or give up.');
  expect(passages(war.by('North', 'words.end', { contest: contestOf(war), winner: 1 })).at(-1)).toBe(
    'temptation act lost',
  );
});

test('a GM leaves a character’s part to the Fates, and its player takes it back', () => {
  const game = ashore().by('North', 'feat.begin', setting({ feat: 'race' }, 'odysseus', 'Cyclops'));
  expect(game.refusal('East', 'contest.leave-to-fates', leave(game, 'odysseus'))).toContain('Only the GM');

  game.by('North', 'contest.leave-to-fates', leave(game, 'odysseus'));
  expect(need(game.table, 'feat').entrants.map(({ rolls }) => rolls)).toEqual([1, 0]);
  expect(
    game.by('East', 'contest.leave-to-fates', leave(game, 'odysseus', false)).table.contest.get('contest').fates,
  ).toEqual([]);
});

test('they give up a fight that nobody can win, and hold no war of words with themselves', () => {
  const fight = ashore().figure('Ram', 'mortal');
  for (const character of ['Cyclops', 'Ram'])
    fight
      .by('North', 'feat.make-sheet', { character, method: 'status', again: false })
      .by('North', 'feat.revise-sheet', { character, changes: { strength: 0, knit: 0, agility: 6, weapon: null } });
  fight.by('North', 'feat.begin', setting({ feat: 'wield' }, 'Cyclops', foe('Ram')));
  for (const character of ['Cyclops', 'Ram']) fight.by('North', 'contest.leave-to-fates', leave(fight, character));
  const sides = [['odysseus'], ['Cyclops']].map((characters) => ({ characters, aim: '', boxes: 3 }));
  const war = ashore().by('North', 'words.begin', { goal: 'Names', sides, weighed: false });

  expect(awaited(fight.table)).toMatchObject([{ task: 'end-feat' }]);
  war.by('North', 'contest.leave-to-fates', leave(war, 'Cyclops'));
  expect(war.refusal('North', 'contest.leave-to-fates', leave(war, 'odysseus'))).toContain('with themselves');
});
