import { rolledPlan, THEMES } from '@wine-dark-sea/testkit/rules/library';
import { seeded } from '@wine-dark-sea/testkit/rules/moves';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { all } from '../src/engine/table';
import { generatePlan, reroll, withoutInhabitant } from '../src/features/oracle/generate.queries';
import { planHere, preparedPlanOf } from '../src/features/oracle/plans.queries';
import { ITHACA } from '../src/model/records/spot';
import { figuresOf } from '../src/state/characters.queries';
import { islandOf } from '../src/state/phases.queries';

const offer = (game, seed = 1) => rolledPlan(game.table, seeded(seed));
const draft = (game, seat = 'North') => preparedPlanOf(game.table, seat)?.plan;
const takeBack = (game) => game.byLedger('North', 'undo.take-back', { act: game.table.act.get('act').act });
const roller = ({ table }, pick = () => 0) => ({ table, themes: THEMES, pick });
const namesOf = (sheets) => sheets.map(({ name }) => name);
const goalsOf = (seeds) => seeds.map(({ goal }) => goal);
const partsOf = ({ name, text, inhabitants, danger, temptation }) => [
  name,
  text,
  ...namesOf(inhabitants),
  ...goalsOf([danger, temptation]),
];
const wordsOf = ({ names, sights, menaces, hosts, folk, dangers, temptations }) => [
  ...names,
  ...sights,
  ...namesOf([...menaces, ...hosts, ...folk]),
  ...goalsOf([...dangers, ...temptations]),
];
const agrees = (plan) => THEMES.some((theme) => partsOf(plan).every((part) => wordsOf(theme).includes(part)));
const posing = (trial) => ({ trial, declares: true });

test('nothing is in the oracle’s themes twice', () => {
  const entries = THEMES.flatMap(wordsOf);

  expect(entries.length).toBeGreaterThan(150);
  expect(new Set(entries).size).toBe(entries.length);
});

test.each([[[]], [['metrical-epithets']]])(
  'a rolled island has one theme, gives its third inhabitant a part, and can be accepted with the options %j',
  (options) => {
    const game = inPort()
      .choose(...options)
      .by('North', 'crew.fill')
      .by('North', 'crew.set-sail');
    for (let seed = 0; seed < 200; seed++) {
      const plan = offer(game, seed);
      expect([game.refusal('North', 'oracle.accept', plan), agrees(plan)]).toEqual([null, true]);
      for (const { note } of [plan.danger, plan.temptation]) expect(note).toContain(plan.inhabitants[2].name);
      expect(JSON.stringify(plan)).not.toMatch(/\{\w+\}/);
    }
  },
);

test.each(['name', 'text', 'danger', 'temptation'])(
  'a reroll of the %s changes that alone, within the theme',
  (part) => {
    const game = atSea();
    const plan = offer(game, 5);
    const next = reroll(roller(game), plan, part);

    expect(next[part]).not.toEqual(plan[part]);
    expect([{ ...next, [part]: plan[part] }, agrees(next)]).toEqual([plan, true]);
  },
);

test('a rerolled inhabitant takes the place of the last in the set-ups, and one more can be added', () => {
  const game = atSea();
  const plan = offer(game, 5);
  const next = reroll(roller(game), plan, 2);

  expect(next.inhabitants.map((sheet, place) => sheet === plan.inhabitants[place])).toEqual([true, true, false]);
  expect(next.danger.note).toContain(next.inhabitants[2].name);
  expect(next.danger.note).not.toContain(plan.inhabitants[2].name);
  expect(new Set(namesOf(reroll(roller(game), plan, 3, 4, 5).inhabitants)).size).toBe(6);
});

test('leaving an inhabitant out keeps each trial with someone', () => {
  const plan = offer(atSea());
  const posers = ({ danger, temptation }) => [danger.by, temptation.by];

  expect(posers(withoutInhabitant(plan, 2))).toEqual([0, 1]);
  expect(posers(withoutInhabitant(plan, 1))).toEqual([0, 0]);
  expect(posers(withoutInhabitant({ ...plan, danger: { ...plan.danger, by: 2 } }, 0))).toEqual([1, 0]);
});

test('the oracle repeats nothing that the voyage has met, and still speaks when all has been', () => {
  const game = atSea();
  const met = [];
  for (let island = 0; island < 30; island++) {
    const plan = rolledPlan(game.table, () => 0);
    if (island < THEMES.length) met.push(...partsOf(plan));
    game.by(game.gm, 'oracle.accept', plan).reckon().settle();
  }

  expect(new Set(met).size).toBe(THEMES.length * 7);
  expect(generatePlan({ ...roller(atSea()), heard: [THEMES[0].dangers[0].goal] }).name).toBe(THEMES[1].names[0]);
});

test('any player keeps one draft, half written and untrimmed, even in a pause, and nobody else learns of it', () => {
  const game = ashore().by('South', 'safety.pause');
  const plan = { ...offer(game), name: 'Isle of ', danger: { by: 0, goal: '', note: '' } };
  game.by('East', 'oracle.keep', offer(game, 2)).by('East', 'oracle.keep', plan);

  expect(all(game.table, 'omen').map((omen) => omen.plan)).toEqual([plan]);
  for (const seat of ['North', null]) expect(game.seenBy(seat).news).toEqual({ changes: [], entries: [] });
  expect(draft(game.by('North', 'oracle.discard'), 'East')).toEqual(plan);
  expect(game.by('East', 'oracle.discard').table.omen.size).toBe(0);
});

test('accepting lands, brings the inhabitants on, and uses up the draft', () => {
  const game = atSea();
  const plan = offer(game);
  game.by('North', 'oracle.keep', plan).by('North', 'oracle.accept', { ...plan, spot: ITHACA });

  expect(islandOf(game.table)).toMatchObject({ name: plan.name, text: plan.text, spot: ITHACA });
  expect(figuresOf(game.table)).toMatchObject(plan.inhabitants.map(({ enters: _, ...sheet }) => sheet));
  expect(draft(game)).toBeUndefined();
  expect(planHere(game.table, 'North').plan).toEqual(plan);
  expect(planHere(game.table, 'East')).toBeUndefined();
});

test.each([
  ['danger', 0, { harm: true, detention: false }],
  ['temptation', 1, { harm: false, detention: true }],
])('the %s can be declared by whoever poses it', (kind, place, stakes) => {
  const game = atSea();
  const plan = offer(game);
  game.by('North', 'oracle.accept', plan);
  game.by('North', 'oracle.pose', posing(kind));

  expect(game.live).toMatchObject({ goal: plan[kind].goal, stakes, resisting: { character: 'odysseus' } });
  expect(game.character(game.live.active.character).name).toBe(plan.inhabitants[place].name);
});

test('a landfall that is taken back is a draft again, ahead of one begun since', async () => {
  const game = atSea();
  const [first, second] = [offer(game, 1), offer(game, 2)];
  game.by('North', 'oracle.accept', first).by('North', 'oracle.keep', second);
  expect([planHere(game.table, 'North').plan, draft(game)]).toEqual([first, second]);

  expect(draft(await takeBack(game))).toEqual(first);
  const renamed = { ...first, name: 'Noon' };
  expect(draft(game.by('North', 'oracle.keep', renamed))).toEqual(renamed);
  expect(draft(game.by('North', 'oracle.accept', renamed))).toEqual(second);
  expect(game.table.omen.size).toBe(2);
});

test('a plan that will not do is refused with its cause', () => {
  const game = atSea();
  const plan = offer(game);
  const refusal = (type, fields) => game.refusal('North', type, { ...plan, ...fields });

  for (const type of ['oracle.keep', 'oracle.accept']) {
    expect(refusal(type, { text: 'x'.repeat(8001) })).toMatch(/the limit is 8000/);
    expect(refusal(type, { danger: { ...plan.danger, by: 3 } })).toMatch(/^The danger must come from/);
    expect(refusal(type, { inhabitants: [] })).toMatch(/from 1 to 6 inhabitants/);
    expect(refusal(type, { name: 'a\u0000b' })).toMatch(/control character|plain text/);
  }
  expect(refusal('oracle.keep', { name: 'x'.repeat(601) })).toMatch(/at most 600 characters/);
  expect(refusal('oracle.accept', { name: ' ' })).toBe('A name for the island is needed.');
  expect(refusal('oracle.accept', { danger: { ...plan.danger, goal: '' } })).toBe('A goal is needed.');
  expect(game.refusal('East', 'oracle.accept', plan)).toBe('Only the GM can make landfall.');
  expect(ashore().correct('odysseus', 'mortality', 0).refusal('East', 'oracle.keep', plan)).toMatch(/has ended/);
  game.limits = { ...game.limits, figures: 2 };
  expect(refusal('oracle.accept', {})).toMatch(/at most 2 figures/);
});

const holdersOfPlan = (game) => game.seats.filter((seat) => planHere(game.seenBy(seat).table, seat));

test.each([
  ['is handed on', (game) => game.by('East', 'gm.hand-on', { seat: 'South' }), 'South'],
  ['is taken', (game) => game.mark('absent', 'East').by('South', 'gm.take', { from: 'East' }), 'South'],
  ['falls to the keeper', (game) => game.by('North', 'keeper.remove-seat', { seat: 'East' }), 'North'],
  ['has a new link', (game) => game.by('North', 'keeper.reissue-seat', { seat: 'East', key: 'k'.repeat(22) }), 'East'],
  [
    'has passed at the reckoning, which is rewound',
    (game) => game.reckon().settle().byLedger('South', 'undo.rewind', { before: null }),
    'South',
  ],
])('the island’s plan is the GM’s alone when the role %s', async (_, change, gm) => {
  const game = atSea().by('North', 'gm.hand-on', { seat: 'East' });
  const plan = offer(game);
  await change(game.by('East', 'oracle.accept', plan));

  expect([game.gm, holdersOfPlan(game)]).toEqual([gm, [gm]]);
  expect(planHere(game.table, gm).plan).toEqual(plan);
  expect(game.refusal(gm, 'oracle.pose', posing('danger'))).toBeNull();
});

test('the GM of an island with no plan draws one for its figures, and nobody else learns of it', () => {
  const game = ashore().by('North', 'oracle.draw');
  const omen = planHere(game.table, 'North');

  expect(omen.figures).toEqual(figuresOf(game.table).map(({ id }) => id));
  expect(game.seenBy('East').news).toEqual({ changes: [], entries: [] });
  expect(game.refusal('North', 'oracle.pose', posing('temptation'))).toBeNull();
  expect(game.refusal('North', 'oracle.draw')).toBe('This island already has a plan.');
});

test('a plan that is drawn for an empty island brings its inhabitants', () => {
  const game = atSea().by('North', 'island.landfall', { name: 'Noon', text: '' }).by('North', 'oracle.draw');
  expect(planHere(game.table, 'North').figures).toEqual(figuresOf(game.table).map(({ id }) => id));
  expect(figuresOf(game.table)).toHaveLength(3);
});
