import { drawMove, legalMoves, seeded } from '@wine-dark-sea/testkit/rules/moves';
import { inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { ownHand } from '../src/features/conflict/hands.queries';
import { declarationOf, planHere } from '../src/features/oracle/plans.queries';
import { legalPlacements } from '../src/model/dice/placement';
import { crewOf, figuresOf } from '../src/state/characters.queries';

const alone = (seed = 1) => inPort(1, seeded(seed)).by('North', 'alone.begin');

/** Plays on until no conflict is left, spending nothing. */
function seeThrough(table) {
  const steps = ['conflict.ready', 'conflict.contribute', 'conflict.lock', 'conflict.narrate', 'conflict.twist'];
  const pick = seeded(3);
  while (table.table.conflict.size) {
    const { type, args } = drawMove(
      legalMoves(table.ruleContextOf('North'), pick).filter(({ type }) => steps.includes(type)),
      pick,
    );
    table.by('North', type, args);
  }
  return table;
}
const meet = (table, trial) => table.by('North', 'alone.meet', { trial });
const tried = (table) => seeThrough(meet(seeThrough(meet(table, 'danger')), 'temptation'));

test('one seat is GM and holds the whole crew, with Odysseus at 4,4 on an island of the oracle’s', () => {
  const { odysseus, table, voyage, gm } = alone();

  expect([gm, voyage.phase, figuresOf(table).length]).toEqual(['North', 'island', 3]);
  expect(new Set(crewOf(table).map(({ seat }) => seat))).toEqual(new Set(['North']));
  expect([odysseus.scores, odysseus.epithets.length, odysseus.motivations.length]).toEqual([
    { mortality: 4, wanderlust: 4 },
    3,
    3,
  ]);
});

test('the Fates declare the danger and then the temptation, as the active side, before any reckoning', () => {
  const table = alone();
  const reckon = () => table.refusal('North', 'reckoning.call', { island: table.voyage.island });
  const posed = (harm) => ({
    stakes: { harm, detention: !harm },
    active: { seat: 'fates', ready: true },
    resisting: { character: 'odysseus', seat: 'North' },
  });

  expect(table.refusal('North', 'alone.meet', { trial: 'temptation' })).toContain('no temptation in store');
  expect(meet(table, 'danger').live).toMatchObject(posed(true));
  seeThrough(table);
  expect(reckon()).toBe('The Fates are not done with this island.');
  expect(meet(table, 'temptation').live).toMatchObject(posed(false));
  seeThrough(table);
  expect(reckon()).toBeNull();
});

test('they resist whatever the player declares, even among the crew', () => {
  for (const index of [0, 1]) {
    const table = alone();
    const opponent = [figuresOf(table.table)[2], crewOf(table.table)[1]][index].id;
    expect(table.declare('odysseus', opponent).live).toMatchObject({
      active: { seat: 'North' },
      resisting: { seat: 'fates' },
    });
  }
});

test('a trial whose figure has gone is posed by another, and lapses when none is left', () => {
  const table = alone();
  const [first, ...rest] = figuresOf(table.table);
  const dismiss = ({ id }) => table.by('North', 'figure.dismiss', { character: id });
  dismiss(first);

  expect(seeThrough(meet(table, 'danger')).reveal.active.character).toBe(rest[0].id);
  rest.forEach(dismiss);
  expect(table.reckon().voyage.phase).toBe('reckoning');
});

test('each reckoning costs one point of either score, at random, and cannot be taken back', () => {
  const dues = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const table = tried(alone(seed)).reckon();
    const [{ from, to }, second] = table.told('scores').filter(({ cause }) => cause === 'fates');
    expect([second, table.table.act.size]).toEqual([undefined, 0]);
    return `${from.mortality - to.mortality},${from.wanderlust - to.wanderlust}`;
  });

  expect(new Set(dues)).toEqual(new Set(['1,0', '0,1']));
});

test('their due takes a last point without consent, so a voyage that is left to them ends', () => {
  const table = alone();
  while (tried(table).reckon().voyage.phase === 'reckoning') table.settle().by('North', 'alone.sail-on');
  const goals = new Set(table.told('roll').map(({ goal }) => goal));

  expect([table.voyage.phase, table.odysseus.doom.how]).toEqual(['ended', 'as the Fates had spun it']);
  expect(goals.size).toBe(2 * table.table.island.size);
});

test('a friend who joins takes the crew once the roll is over, and the Fates ask no more', async () => {
  const table = meet(alone(), 'danger').ready('North').join('East');
  const hand = ownHand(table.ruleContextOf('North'));

  expect(table.odysseus.seat).toBe('North');
  table.by('North', 'conflict.lock', { roll: table.live.roll, placement: legalPlacements(hand.role, hand.rolled)[0] });
  await table.byLedger('North', 'undo.rewind', { before: null });
  expect([table.gm, table.odysseus.seat]).toEqual(['North', 'East']);
  expect(table.refusal('North', 'alone.meet', { trial: 'danger' })).toBe('That is for a player who sails alone.');
  expect(table.reckon().odysseus.scores).toEqual({ mortality: 4, wanderlust: 4 });
});

test('a friend who joins between conflicts takes the crew at once', () => {
  expect(alone().join('East').odysseus.seat).toBe('East');
});

test('the trials that are still to come when a friend joins become the GM’s plan', () => {
  const table = seeThrough(meet(alone(), 'danger'));
  const [{ figure }] = table.table.trials.get('trials').ahead;
  const omen = planHere(table.join('East').table, 'North');

  expect(omen.plan.danger.goal).toBe(table.told('roll')[0].goal);
  expect(table.seenBy('East').table.omen.size).toBe(0);
  expect(declarationOf(omen, 'temptation').active).toBe(figure);
  expect(table.refusal('North', 'conflict.declare', declarationOf(omen, 'temptation'))).toBeNull();
  expect(tried(alone()).join('East').table.omen.size).toBe(0);
});
