import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { FAILED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { awaited, isRipe, nextBeat, setUpOf } from '../src/features';
import { figuresOf, longestWaiting, resolveEdits } from '../src/state';

const due = ({ table, presence }) => awaited(table, presence).map(({ seat, task }) => `${seat} ${task}`);
const tell = (table, seat) => table.by(seat, 'story.tell', { text: 'So it goes.' });
const ask = (table, from, seat) => table.by(from, 'spotlight.pass', { seat, text: 'What now?' });

describe('the spotlight', () => {
  test('makes a question that player’s move, until they have had a part', () => {
    const table = ask(ashore(), 'East', 'South');
    expect(table.told('question').at(-1)).toMatchObject({ by: 'East', to: 'South', text: 'What now?' });
    expect(due(tell(table, 'North'))).toEqual(['South answer-question']);
    expect(due(tell(table, 'South'))).toEqual(['North lead']);
  });

  test('can be given back unwritten, or passed on', () => {
    expect(due(ask(ashore(), 'North', 'South').by('South', 'spotlight.yield'))).toEqual(['North lead']);
    expect(due(ask(ask(ashore(), 'North', 'South'), 'South', 'East'))).toEqual(['East answer-question']);
  });

  test('waits for nobody who has gone', () => {
    expect(due(ask(ashore(), 'North', 'South').mark('absent', 'South'))).toEqual(['North lead']);
    expect(due(ask(ashore(), 'North', 'South').by('South', 'seat.leave'))).toEqual(['North lead']);
  });

  test('falls on deck to whoever has been out of it longest', () => {
    const table = tell(tell(ashore({ players: 4 }), 'South'), 'West')
      .reckon()
      .settle();
    expect(due(table)).toEqual(['East make-landfall', 'North answer-question']);
    expect(table.told('question').at(-1).text).toContain('Elpenor');
  });

  test('orders the players by their last passage, roll or help, and leaves out the GM', () => {
    const table = ashore({ players: 4 });
    const waiting = () => longestWaiting(table).map(({ id }) => id);
    table.declare().on('South', 'conflict.help', { role: 'active', source: 'Polites' }).conflict(FAILED).narrate();
    expect(waiting()).toEqual(['West', 'South', 'East']);
    tell(table, 'West');
    expect(waiting()).toEqual(['South', 'East', 'West']);
  });
});

describe('leading an island', () => {
  function landed() {
    const table = atSea();
    const plan = rolledPlan(table.table, () => 0);
    plan.inhabitants = plan.inhabitants.map((sheet) => ({ ...sheet, status: 'hero' }));
    return { plan, table: table.by('North', 'oracle.accept', { ...plan, offstage: true }) };
  }

  test('nobody learns of an inhabitant until they come on', () => {
    const { plan, table } = landed();
    const [first, second] = plan.inhabitants;
    const known = () => JSON.stringify([table.entries, [...table.seenBy('East').table.character.values()]]);
    expect(known()).not.toContain(first.name);

    table.by('North', 'oracle.bring-on', { inhabitant: 0 });
    expect(known()).toContain(first.name);
    expect(known()).not.toContain(second.name);
    expect(table.refusal('North', 'oracle.bring-on', { inhabitant: 0 })).toBe(
      'That inhabitant is not waiting to come on.',
    );
  });

  test('an entrance that is taken back can be made again', async () => {
    const table = landed().table.by('North', 'oracle.bring-on', { inhabitant: 1 });
    await table.byLedger('North', 'undo.take-back', { act: table.table.act.get('act').act });
    expect(figuresOf(table.by('North', 'oracle.bring-on', { inhabitant: 1 }).table)).toHaveLength(1);
  });

  test('declaring a trial brings on its figure and reads out its set-up, once', () => {
    const { plan, table } = landed();
    table.by('North', 'oracle.pose', { trial: 'danger', declares: true });
    expect([table.live.goal, table.readiness]).toEqual([plan.danger.goal, ['active', 'gm']]);
    table.on('North', 'conflict.void').by('North', 'oracle.pose', { trial: 'danger', declares: true });
    expect(table.told('passage').map(({ text }) => text)).toEqual([
      setUpOf(table.table, { trial: plan.danger, sheet: plan.inhabitants[0] }),
    ]);
  });

  test('a set-up says the aim, and then the note', () => {
    const plan = {
      inhabitants: [{ name: 'The Wreckers' }],
      danger: { by: 0, goal: 'To drown him', note: 'They have lamps.' },
    };
    expect(setUpOf(ashore().table, { trial: plan.danger, sheet: plan.inhabitants[0] })).toBe(
      'The Wreckers mean to drown him. They have lamps.',
    );
  });

  test('following each next step gives everyone a part, plays both trials and ends ripe', () => {
    const { table } = landed();
    const steps = [];
    for (
      let beat = nextBeat(table.ruleContextOf('North'));
      beat.step !== 'reckon';
      beat = nextBeat(table.ruleContextOf('North'))
    ) {
      expect(steps.push(beat.seat ?? beat.step)).toBeLessThan(20);
      if (beat.step === 'ask') tell(ask(table, 'North', beat.seat), beat.seat);
      else if (beat.step === 'bring-on') table.by('North', 'oracle.bring-on', { inhabitant: beat.inhabitant });
      else if (beat.step === 'outcome') table.by('North', 'oracle.tell', { card: 'outcome' });
      else table.by('North', 'oracle.pose', { trial: beat.trial, declares: beat.step === 'declare' });
      if (beat.step === 'declare') table.conflict(FAILED).narrate();
    }
    expect(steps.join(' ')).toBe('East bring-on South read declare outcome read declare outcome');
    expect(isRipe(table.ruleContextOf('North'))).toBe(true);
  });

  test('the plan’s danger is still offered on an island that is already ripe', () => {
    const table = tell(landed().table.figure('Cyclops', 'hero'), 'South');
    for (let settled = 0; settled < 3; settled++) table.conflict(FAILED).narrate();
    expect([isRipe(table.ruleContextOf('North')), nextBeat(table.ruleContextOf('North')).step]).toEqual([
      true,
      'bring-on',
    ]);
  });

  test('an island is not ripe while someone has had no part', () => {
    const table = ashore();
    for (let settled = 0; settled < 3; settled++) table.conflict(FAILED).narrate();
    expect(isRipe(table.ruleContextOf('North'))).toBe(false);
    expect(isRipe(tell(table, 'South').ruleContextOf('North'))).toBe(true);
  });
});

test('a reaction replaces the same player’s last, and does not stop a take-back', async () => {
  const table = tell(ashore(), 'East');
  const { id: entry } = table.entries.at(-1);
  for (const [seat, reaction] of [
    ['South', 'laugh'],
    ['North', 'gasp'],
    ['South', 'love'],
    ['North', null],
  ])
    await table.byLedger(seat, 'story.react', { entry, reaction });

  expect(resolveEdits(table.entries).at(-1)).toMatchObject({
    id: entry,
    reactions: [{ by: 'South', reaction: 'love' }],
  });
  await table.byLedger('East', 'undo.take-back', { act: table.table.act.get('act').act });
  expect(await table.refusalByLedger('South', 'story.react', { entry, reaction: 'laugh' })).toBe(
    'There is no such passage.',
  );
});
