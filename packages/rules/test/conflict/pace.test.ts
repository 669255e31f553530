import { FULL, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { awaited, sceneChangeOf } from '../../src/features';

const due = ({ table }) => awaited(table).map(({ seat }) => seat);

describe('declaring as being ready', () => {
  test('leaves one word to give, the other side’s', () => {
    for (const [resisting, holder] of [
      ['Cyclops', 'North'],
      ['Polites', 'South'],
    ]) {
      const table = ashore().declare('odysseus', resisting, { ready: true });
      expect(due(table)).toEqual([holder]);
    }
  });

  test('brings the epithets that were picked', () => {
    const table = ashore().declare('odysseus', 'Cyclops', { ready: true, sources: ['wily', 'glory'] });
    expect([table.pools, table.readiness]).toEqual([[6, 3], ['active']]);
    expect(() => ashore().declare('Cyclops', 'odysseus', { sources: ['wily'] })).toThrow(
      'not on the character’s sheet',
    );
  });

  test('is not done for a declaration that does not ask for it, that must wait, or that has one player on both sides', () => {
    expect(ashore().declare().readiness).toEqual([]);
    expect(ashore().declare('odysseus', 'Perimedes', { ready: true }).readiness).toEqual([]);
    const table = ashore().declare().declare('Polites', 'Cyclops', { id: 'next', ready: true });
    expect(table.table.conflict.get('next')).toMatchObject({ stage: 'waiting', active: { ready: false } });
  });

  test('is asked for again only once the other side has finished choosing', () => {
    const table = ashore().declare('Cyclops', 'odysseus', { ready: true }).spend('mortality', 1);
    expect(due(table)).toEqual(['East']);
    expect(due(table.ready('East'))).toEqual(['North']);
  });
});

describe('pressing on after a tie', () => {
  const press = (table, seat, more = {}) =>
    table.script(FULL).on(seat, 'conflict.press-on', { roll: table.live.roll, text: '', ready: true, ...more });

  test.each([
    ['North', 'East'],
    ['East', 'North'],
  ])('takes one press from %s and one from %s', (first, second) => {
    const table = ashore().conflict(TIED);
    const { roll } = table.live;
    expect(press(table, first).live.stage).not.toBe('placing');
    expect(press(table, second).live).toMatchObject({ stage: 'placing', active: { character: 'odysseus' } });
    expect(table.told('passage')).toMatchObject([{ by: 'The Fates', text: sceneChangeOf(table.table, roll) }]);
  });

  test('takes the teller’s own line, and nobody else’s', () => {
    const table = ashore().conflict(TIED);
    expect(() => press(table, 'East', { text: 'Mine.' })).toThrow('not yours to tell');
    expect(() => press(table, 'South')).toThrow('for the two sides');
    expect(press(table, 'North', { text: 'The fire goes out.' }).told('passage')).toMatchObject([{ by: 'North' }]);
  });

  test('does not hold an early press to dice that have changed since', () => {
    const table = press(ashore().declare('Cyclops', 'odysseus').conflict(TIED), 'North');
    press(table, 'East', { ready: false }).spend('mortality', 1);
    expect(table.readiness).toEqual([]);
    expect(() => press(table, 'North')).toThrow('The pools have just changed');
  });

  test('forgets an early press if the tie is left open', () => {
    const table = press(ashore().conflict(TIED), 'East').narrate();
    expect(table.table.conflict.get('fight').active.ready).toBe(false);
  });

  test('lets the defender strike first in a fight', () => {
    const table = ashore().attack().conflict(TIED);
    expect(press(press(table, 'East'), 'North').live).toMatchObject({
      stage: 'placing',
      active: { character: 'Cyclops' },
    });
  });
});

test('the story credits an onlooker’s help and their epithet', () => {
  const table = ashore().declare();
  table.on('South', 'conflict.help', { role: 'active', source: 'Polites', text: 'He holds the torch.' });
  table.on('South', 'conflict.propose', { role: 'active', source: 'wily', dice: 1 });
  table.on('East', 'conflict.propose', { role: 'active', source: 'glory', dice: 1 }).conflict(FULL);

  expect(table.told('passage')).toMatchObject([
    { voice: 'help', as: 'Polites', by: 'South', text: 'He holds the torch.' },
  ]);
  expect(table.told('roll')[0].credits.map(({ label, by }) => [label, by])).toEqual([
    ['Polites', 'South'],
    ['wily', 'South'],
    ['glory', null],
  ]);
});
