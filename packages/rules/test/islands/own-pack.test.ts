import { sampleIsland } from '@wine-dark-sea/testkit/rules/island';
import { LIBRARY, OWN_PACK } from '@wine-dark-sea/testkit/rules/library';
import { nextLoneMove } from '@wine-dark-sea/testkit/rules/lone-player';
import { figuresOfVoyages, playAlone } from '@wine-dark-sea/testkit/rules/lone-voyages';
import { seeded } from '@wine-dark-sea/testkit/rules/moves';
import { FAILED, FULL } from '@wine-dark-sea/testkit/rules/samples';
import { atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { need, recordsOf } from '../../src/engine';
import { checkTraits } from '../../src/features/options/options.queries';
import { nextBeat } from '../../src/features/oracle/beats.queries';
import { planHere } from '../../src/features/oracle/plans.queries';
import { trialOf, waysOf } from '../../src/features/oracle/trials.queries';
import { trialsAhead } from '../../src/features/scores/pressure.effects';
import { BASICS, faultsOfIslands, OWN_TRIALS, RESULTS, WAYS } from '../../src/model';
import { mariners, meet, passages, restore, sailPast } from './alone';

const PLANS = [...LIBRARY.islands.values()];
const ONWARD = sampleIsland('Onward', { follows: undefined, danger: { by: 0, goal: 'Catch him', note: '' } });

/** The way that is asked for, or where a trial lacks it the first that it has. */
const wayInto = (game, kind, way) =>
  waysOf(trialOf(planHere(game.table, game.gm), kind)).find((one, _, all) => one === way || !all.includes(way));

function expectOutcome(game, trial, way) {
  const told = passages(game).map((text) =>
    mariners(game).reduce((words, { name }) => words.replaceAll(name, '{mariner}'), text),
  );
  expect(RESULTS.filter((result) => told.includes(trial[way][result]))).toHaveLength(1);
}

test('there are 24 islands, each with every part, a frieze of its own, and no fault', () => {
  const parts = 'pitch frieze sign text question secret secretAfter order ties reckoning moment follows'.split(' ');

  expect([PLANS.length, [...faultsOfIslands(OWN_PACK.islands)]]).toEqual([24, []]);
  expect(PLANS.flatMap((plan) => parts.filter((part) => !plan[part]))).toEqual([]);
  expect(
    PLANS.filter(
      ({ ends, inhabitants }) => !ends.mortality || !ends.wanderlust || inhabitants.some(({ wants }) => !wants),
    ),
  ).toEqual([]);
  expect(new Set(PLANS.map(({ frieze }) => frieze.slice(0, 2).join())).size).toBe(24);
});

test('four islands bear on each stock motivation, and every figure suits a table in metre', () => {
  const served = PLANS.flatMap(({ danger, temptation }) => [...danger.serves, ...temptation.serves]);
  const figures = [
    ...PLANS.flatMap(({ inhabitants, follows }) => [...inhabitants, follows.figure]),
    ...Object.values(OWN_PACK.oracle.returns).flatMap((trials) => trials.map(({ figure }) => figure)),
  ];
  const { table } = inPort().choose('metrical-epithets');

  expect(
    BASICS.of('en').motivations.map(({ id }) => served.filter(({ motivation }) => motivation === id).length),
  ).toEqual(Array(12).fill(4));
  expect(figures.flatMap(({ epithets }) => checkTraits(table, epithets)?.reason ?? [])).toEqual([]);
});

describe.each(PLANS.map((plan, seed) => [plan.name, plan, seed]))('%s', (_, plan, seed) => {
  test('is played alone to its end along each way in, and so is what follows from it', () => {
    for (const way of WAYS) {
      const pick = seeded(4 * seed + WAYS.indexOf(way));
      const always = { ...plan, follows: { ...plan.follows, on: 'any' } };
      const game = inPort(1, pick).withIslands(always).by('North', 'alone.begin');
      function playTrial(kind, trial) {
        restore(game);
        // Their momentum would close the way that is being tried.
        game.table = { ...game.table, trials: new Map([['trials', { ...need(game.table, 'trials'), edge: null }]]) };
        const taken = wayInto(game, kind, way);
        meet(game, kind, taken);
        while (game.table.encounter.size) {
          const { type, args } = nextLoneMove(game.ruleContextOf('North'), 'careless', pick);
          game.by('North', type, args);
        }
        expectOutcome(game, trial, taken);
      }
      for (const kind of plan.order) playTrial(kind, plan[kind]);
      expect(trialsAhead(game.table)).toEqual([]);

      const [thread] = game.table.thread.values();
      for (let order = 0; planHere(game.table, 'North').returning?.about !== thread.id; order++) {
        if (trialsAhead(game.table).some(({ trial }) => trial === 'return')) meet(game, 'return', 'yield');
        sailPast(game.withIslands({ ...ONWARD, name: `Onward ${order}`, source: `onward-${order}` }));
      }
      playTrial('return', plan.follows);
      expect(JSON.stringify(game.entries)).not.toMatch(/\{\w+\}/);
    }
  });

  test('is run by its cards along each way in, and shows no player a word of its secret or its outcomes until they are told', () => {
    for (const way of WAYS) {
      const game = atSea()
        .withIslands(plan)
        .by('North', 'oracle.deal')
        .by('North', 'oracle.land', { source: plan.source });
      const hidden = [
        plan.secret,
        plan.follows.note,
        ...Object.values(plan.ends),
        ...plan.inhabitants.map(({ wants }) => `"${wants}"`),
      ];
      const unread = () =>
        OWN_TRIALS.flatMap((kind) => (game.table.visit.get('visit')?.read.includes(kind) ? [] : plan[kind].yield.lost));
      for (
        let beat = nextBeat(game.ruleContextOf('North'));
        beat.step !== 'reckon';
        beat = nextBeat(game.ruleContextOf('North'))
      ) {
        const seen = JSON.stringify([recordsOf(game.seenBy('East').table), game.entries]);
        const isTold = game.table.visit.get('visit')?.told?.includes('secret');
        expect([...hidden.slice(isTold ? 1 : 0), ...unread()].filter((words) => seen.includes(words))).toEqual([]);
        const { step, trial, seat, inhabitant } = beat;
        if (step === 'ask') game.by('North', 'spotlight.pass', { seat, text: 'Well?' }).by(seat, 'spotlight.yield');
        else if (step === 'bring-on') game.by('North', 'oracle.bring-on', { inhabitant });
        else if (!trial || step === 'outcome') game.by('North', 'oracle.tell', { card: step });
        else game.by('North', 'oracle.pose', { trial, declares: step === 'declare', way: wayInto(game, trial, way) });
        settle(game, seed % 2 === 0);
      }
      for (const kind of OWN_TRIALS) expectOutcome(game, plan[kind], wayInto(game, kind, way));
      expect(passages(game)).toEqual(expect.arrayContaining([plan.sign, plan.secret]));
      expect(game.reckon().settle().table.character.size).toBe(4 + plan.inhabitants.length);
    }
  });
});

/** Brings whatever is on the stage to an end. */
function settle(game, succeeds) {
  const { contest } = game.table.contest.get('contest') ?? {};
  if (game.table.war.size) game.by('North', 'words.end', { contest, winner: succeeds ? 0 : 1 });
  else if (contest) {
    const { turn } = need(game.table, 'feat').entrants[0];
    game.by('East', 'feat.stop', { contest, character: 'odysseus', turn }).by('North', 'feat.end', { contest });
  } else if (game.table.conflict.size) {
    const { active, resisting } = succeeds ? FULL : FAILED;
    game.conflict({ active, resisting: game.pools[1] === 1 ? `${resisting[0]} – –` : resisting }).narrate();
  }
}

test('a sensible player sails 5 to 7 islands to either ending, and further than a careless one', () => {
  const [sensible, careless] = ['sensible', 'careless'].map((style) =>
    figuresOfVoyages(Array.from({ length: 41 }, (_, seed) => playAlone(seed, style))),
  );

  expect([5, 6, 7]).toContain(sensible.medianIslands);
  expect(Math.min(sensible.deaths, sensible.settlings)).toBeGreaterThan(0.25);
  expect(Math.max(sensible.longestTieRun, careless.longestTieRun)).toBe(3);
  expect(careless.medianIslands).toBeLessThan(sensible.medianIslands);
});
