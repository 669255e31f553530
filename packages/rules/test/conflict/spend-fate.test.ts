import { declaration, FAILED, FULL, PINNED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { all } from '../../src/engine/table';

const attacked = (who, setup = {}, terms = {}) => ashore(setup).declare('Cyclops', who, terms);
const offer = (fate, points, toTheLast = false) => ({ fate, points, toTheLast });

describe('spending', () => {
  test('each point buys two dice, and leaves the sheet at the roll', () => {
    const table = attacked('odysseus').spend('mortality', 2).spend('wanderlust', 1);
    expect(table.pools).toEqual([4, 9]);
    expect(table.scores('odysseus')).toEqual([6, 6]);

    expect(table.roll(FULL).scores('odysseus')).toEqual([4, 5]);
    expect(all(table.table, 'hand').map(({ rolled }) => rolled.length)).toEqual([4, 9]);
  });

  test('only the resisting side spends, and a figure has nothing to spend', () => {
    const table = ashore().declare();

    expect(table.refusalOn('East', 'conflict.spend', offer('mortality', 1))).toBe(
      'Fate is spent only by whoever is resisting.',
    );
    expect(table.refusalOn('North', 'conflict.spend', offer('mortality', 1))).toBe('A figure has no fate to spend.');
  });

  test.each([
    [true, false, null, 'Wanderlust buys dice only against being held.'],
    [false, true, 'Mortality buys dice only against harm.', null],
    [false, false, 'Mortality buys dice only against harm.', 'Wanderlust buys dice only against being held.'],
  ])('the stakes decide what can be spent (harm %s, detention %s)', (harm, detention, mortality, wanderlust) => {
    const table = attacked('odysseus', {}, { stakes: { harm, detention } });

    expect(table.refusalOn('East', 'conflict.spend', offer('mortality', 1))).toBe(mortality);
    expect(table.refusalOn('East', 'conflict.spend', offer('wanderlust', 1))).toBe(wanderlust);
  });

  test('spending falls away with the stake that allowed it', () => {
    const table = attacked('odysseus').spend('mortality', 2).spend('wanderlust', 1);
    table.on('North', 'conflict.amend', { goal: 'Shut him in', stakes: { harm: false, detention: true } });

    expect(table.pools).toEqual([4, 5]);
  });

  test('nobody spends more than they have', () => {
    expect(attacked('Polites').refusalOn('South', 'conflict.spend', offer('mortality', 3, true))).toBe(
      'Polites has only 2 Mortality.',
    );
  });

  test('spending cannot take a pool past 40', () => {
    const table = attacked('odysseus', { odysseus: { mortality: 30 } });
    table.on('East', 'conflict.propose', { role: 'resisting', source: 'wily', dice: 1 }).spend('mortality', 18);

    expect(table.pools).toEqual([4, 40]);
    expect(table.refusalOn('East', 'conflict.spend', offer('wanderlust', 1))).toBe('A pool holds at most 40 dice.');
    expect(table.on('South', 'conflict.help', { role: 'resisting', source: 'Polites' }).pools).toEqual([4, 40]);
  });
});

describe('the last point', () => {
  const lastStand = () => attacked('Polites').spend('mortality', 2, true);
  const lost = (table) => table.character('Polites').lost?.fate ?? null;

  test('needs a confirmation', () => {
    expect(attacked('Polites').refusalOn('South', 'conflict.spend', offer('mortality', 2))).toBe(
      'That is Polites’s last point of Mortality. Spending it must be confirmed.',
    );
  });

  test('is not taken because a correction made it the last', () => {
    expect(attacked('Polites').spend('mortality', 1).correct('Polites', 'mortality', 1).pools).toEqual([4, 1]);
  });

  test('is not taken on a confirmation that was withdrawn', () => {
    expect(lastStand().spend('mortality', 1).correct('Polites', 'mortality', 1).pools).toEqual([4, 1]);
  });

  test('brings its fate once the conflict has been played out, even when it was won', () => {
    const table = lastStand().conflict(FAILED);

    expect(lost(table)).toBeNull();
    expect(lost(table.narrate())).toBe('mortality');
  });

  test('waits through a tie', () => {
    const table = lastStand().conflict(TIED).narrate();

    expect(lost(table)).toBeNull();
    expect(lost(table.startAgain('Polites').conflict(FULL).narrate())).toBe('mortality');
  });

  test('waits through a hold', () => {
    const table = lastStand().conflict(PINNED).narrate();

    expect(lost(table)).toBeNull();
    expect(lost(table.by('North', 'hold.let-go', { conflict: 'fight' }))).toBe('mortality');
  });

  test('arrives when the conflict lapses', () => {
    expect(lost(lastStand().conflict(TIED).narrate().reckon())).toBe('mortality');
  });

  test('does not wait for some other conflict in which the character once spent', () => {
    const table = attacked('Polites', {}, { id: 'earlier' }).spend('mortality', 1).conflict(TIED).narrate();
    table.declare('Cyclops', 'Polites').spend('mortality', 1, true).conflict(FULL).narrate();

    expect(lost(table)).toBe('mortality');
    expect(table.stages).toEqual({});
  });

  test('leaves the character no other conflict, new, waiting or tied', () => {
    const awaits = 'Polites has no points left, and awaits their fate.';
    const table = ashore().declare('Polites', 'Cyclops', { id: 'earlier' }).conflict(TIED).narrate();
    const earlier = { conflict: 'earlier', roll: table.reveal.roll, character: 'Polites', text: '' };
    table.declare('Cyclops', 'Polites').declare('odysseus', 'Polites', { id: 'waiting' });
    table.spend('mortality', 2, true).conflict(TIED).narrate();

    expect(table.refusal('South', 'conflict.declare', declaration('Polites', 'odysseus'))).toBe(awaits);
    expect(table.refusal('East', 'conflict.declare', declaration('odysseus', 'Polites'))).toBe(awaits);
    expect(table.refusal('North', 'conflict.take-up', { conflict: 'waiting' })).toBe(awaits);
    expect(table.refusal('South', 'conflict.start-again', earlier)).toBe(awaits);
  });

  test('does not keep an ally from trying to break that character’s hold', () => {
    const table = lastStand().conflict(TIED).startAgain('Polites').conflict(PINNED);
    table.naming('rescue').by('North', 'hold.allow-rescue', { conflict: 'fight', ally: 'odysseus' }).narrate();

    expect(table.by('East', 'conflict.take-up', { conflict: 'rescue' }).live.id).toBe('rescue');
  });
});
