import {
  declaration,
  FAILED,
  FULL,
  FULL_WITH_MOMENTUM,
  FULL_WITH_TWIST,
  PARTIAL,
  PINNED,
  TIED,
} from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { all } from '../../src/engine/table';

const narration = (table, seat, vulnerability = null) =>
  table.refusal(seat, 'conflict.narrate', { roll: table.reveal.roll, text: '', vulnerability });
const twist = (table, seat, fate) => table.refusal(seat, 'conflict.twist', { roll: table.reveal.roll, text: '', fate });

describe('the five outcomes', () => {
  test.each([
    ['failed', FAILED, {}],
    ['unresolved', TIED, { fight: 'open' }],
    ['partial', PARTIAL, {}],
    ['pinned', PINNED, { fight: 'held' }],
    ['full', FULL, {}],
  ])('%s costs neither side a point, and leaves its own state behind', (outcome, dice, stages) => {
    const table = ashore().declare('Polites', 'odysseus').conflict(dice);
    expect(table.reveal.verdict.outcome).toBe(outcome);
    table.narrate('', outcome === 'partial' ? 'shaken' : null);

    expect(table.stages).toEqual(stages);
    expect([table.scores('Polites'), table.scores('odysseus')]).toEqual([
      [2, 2],
      [6, 6],
    ]);
  });

  test('a failed goal is kept for the GM to judge, until it is tried again with better luck', () => {
    const table = ashore().conflict(FAILED).narrate();

    expect(all(table.table, 'setback')).toMatchObject([{ goal: 'Get past' }]);
    expect(all(table.conflict(FULL).narrate().table, 'setback')).toEqual([]);
  });

  test('a partial success leaves the resisting character a vulnerability, which the narrator names', () => {
    const table = ashore().conflict(PARTIAL);
    expect(narration(table, 'East')).toBe('Name the vulnerability that Cyclops is left with.');
    table.narrate('', 'half blind');

    expect(table.character('Cyclops').vulnerabilities).toMatchObject([{ words: 'half blind' }]);
    expect(table.odysseus.vulnerabilities).toEqual([]);
  });

  test('after a full success, it is the GM who may record harm', () => {
    const table = ashore().conflict(FULL);
    const blind = { character: 'Cyclops', words: 'blind' };

    expect(narration(table, 'East', 'blind')).toBe('Only a partial success leaves a vulnerability.');
    expect(table.refusal('East', 'sheet.add-vulnerability', blind)).toBe('Only the GM can record a vulnerability.');
    expect(table.by('North', 'sheet.add-vulnerability', blind).notices).toEqual(['Cyclops is vulnerable: “blind”.']);
  });
});

describe('narration', () => {
  test('belongs to the side that the dice name', () => {
    expect(narration(ashore().conflict(FULL), 'North')).toBe('That is for East to do.');
    expect(narration(ashore().conflict(FAILED), 'East')).toBe('That is for North to do.');
    expect(narration(ashore().conflict({ active: '2 6 6', resisting: '3 1 1' }), 'East')).toBeNull();
  });

  test('need not be typed, and is given once', () => {
    expect(ashore().conflict(FULL).narrate('He slips by.').news.entries).toMatchObject([
      { kind: 'passage', voice: 'outcome', by: 'East', text: 'He slips by.' },
    ]);
    const table = ashore().conflict(FULL).narrate();

    expect(table.news.entries).toEqual([]);
    expect(narration(table, 'East')).toBe('That roll has already been told.');
  });
});

describe('a twist', () => {
  test('comes from the resisting player, after the narration', () => {
    const table = ashore().conflict(FULL_WITH_TWIST);
    expect(twist(table, 'North', 'mortality')).toBe('The table is waiting for the narration.');
    table.narrate();

    expect(twist(table, 'East', 'mortality')).toBe('That is for North to do.');
    expect(twist(table, 'North', null)).toBe('Choose whether Odysseus loses Mortality or Wanderlust.');
    expect(table.twist('mortality', 'He shouts his name.').news.entries[0]).toMatchObject({
      voice: 'twist',
      by: 'North',
    });
  });

  test.each([
    ['mortality', [5, 6]],
    ['wanderlust', [6, 5]],
  ])('costs the active character one %s, as the resisting player chooses', (fate, scores) => {
    expect(ashore().conflict(FULL_WITH_TWIST).narrate().twist(fate).scores('odysseus')).toEqual(scores);
  });

  test('never takes the last point', () => {
    const table = ashore({ odysseus: { mortality: 1, wanderlust: 4 } }).conflict(FULL_WITH_TWIST);

    expect(table.narrate().twist('mortality').scores('odysseus')).toEqual([1, 4]);
  });

  test('costs a figure nothing', () => {
    const table = ashore().declare('Cyclops', 'odysseus').conflict(FULL_WITH_TWIST).narrate();

    expect(twist(table, 'East', 'mortality')).toBe('A figure has no scores to lose.');
    expect(table.twist(null).stages).toEqual({});
  });

  test('does not undo a hold or a vulnerability', () => {
    const pinned = ashore().conflict({ active: '6 4 2', resisting: '3 4 5' }).narrate().twist('mortality');
    const partial = ashore().conflict({ active: '6 3 5', resisting: '5 4 6' }).narrate('', 'drunk').twist('mortality');

    expect(pinned.stages).toEqual({ fight: 'held' });
    expect(partial.character('Cyclops').vulnerabilities).toMatchObject([{ words: 'drunk' }]);
  });
});

describe('momentum', () => {
  const surging = () => ashore().conflict(FULL_WITH_MOMENTUM).narrate();
  const holders = (table) => [...table.table.momentum.keys()];

  test('is won by taking all three slots', () => {
    const onMomentum = { ...declaration('odysseus', 'Cyclops'), onMomentum: true };

    expect(holders(surging())).toEqual(['odysseus']);
    expect(ashore().conflict(FULL).narrate().refusal('East', 'conflict.declare', onMomentum)).toBe(
      'That character has no momentum.',
    );
  });

  test('starts a conflict at once, ahead of a god, with no extra die', () => {
    const table = ashore().figure('Circe', 'divine').declare().declare('Circe', 'Polites', { id: 'god' });
    table.conflict(FULL_WITH_MOMENTUM).narrate().declare('odysseus', 'Cyclops', { id: 'surge', onMomentum: true });

    expect(table.stages).toEqual({ god: 'waiting', surge: 'gathering' });
    expect(table.pools).toEqual([4, 3]);
    expect(holders(table)).toEqual([]);
  });

  test('outlasts other characters’ conflicts', () => {
    expect(holders(surging().declare('Polites', 'Cyclops').conflict(FULL).narrate())).toEqual(['odysseus']);
  });

  test('ends when it is waived, when its holder declares something else, or at the reckoning', () => {
    const odysseus = { character: 'odysseus' };

    expect(surging().refusal('North', 'conflict.waive-momentum', odysseus)).toBe('That is for East to do.');
    expect(holders(surging().by('East', 'conflict.waive-momentum', odysseus))).toEqual([]);
    expect(holders(surging().declare())).toEqual([]);
    expect(holders(surging().reckon())).toEqual([]);
  });
});
