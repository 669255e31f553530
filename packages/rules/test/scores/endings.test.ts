import { declaration, FAILED, FULL, mariner, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';

const FRAIL = { odysseus: { mortality: 1, wanderlust: 1 } };

describe('a lost mariner', () => {
  test.each(['mortality', 'wanderlust'])('leaves the voyage at %s 0, and the voyage goes on', (fate) => {
    const table = ashore().declare('Cyclops', 'Polites').spend(fate, 2, true).conflict(FULL).narrate();

    expect(table.told('loss')).toMatchObject([{ kind: 'loss', name: 'salt-stained Polites', fate, where: 'Aeaea' }]);
    expect(table.cast.Polites).toBeUndefined();
    expect(table.voyage.phase).toBe('island');
  });

  test('dies if both scores reach 0 together', () => {
    const table = ashore().declare('Cyclops', 'Polites').spend('wanderlust', 2, true).spend('mortality', 2, true);

    expect(table.conflict(FULL).narrate().character('Polites').lost).toEqual({
      fate: 'mortality',
      where: 'Aeaea',
      how: 'having spent their last point',
    });
  });

  test('takes no further part, and is not replaced for free', () => {
    const gone = 'Polites has left the voyage.';
    const table = ashore().declare('Polites', 'Cyclops').conflict(TIED).narrate().correct('Polites', 'wanderlust', 0);
    const raise = { character: 'Polites', fate: 'wanderlust', direction: 1 };

    expect(table.stages).toEqual({});
    expect(table.refusal('South', 'conflict.declare', declaration('Polites', 'Cyclops'))).toBe(gone);
    expect(table.refusal('South', 'crew.make-mariner', { sheet: mariner('Antiphus') })).toBe(
      'You have made your share of the mariners.',
    );
    expect(table.reckon().refusal('South', 'reckoning.pledge', raise)).toBe(gone);
  });

  test('frees the points that were pledged to them', () => {
    const table = ashore().reckon().pledge('East', 'Polites', 'mortality', 1).correct('Polites', 'mortality', 0);

    expect(table.settle().purse('East')).toEqual([1, 1]);
  });

  test('comes back if the GM corrects the score', () => {
    const table = ashore().correct('Polites', 'mortality', 0).correct('Polites', 'mortality', 1);

    expect(table.cast.Polites).toBe('South');
    expect(table.notices).toEqual(['North corrects Polites: back aboard.']);
  });
});

describe('the end of the voyage', () => {
  test.each(['mortality', 'wanderlust'])('comes when Odysseus has played out his last %s', (fate) => {
    const table = ashore(FRAIL).declare('Cyclops', 'odysseus').declare('Polites', 'Cyclops', { id: 'waiting' });
    expect(table.spend(fate, 1, true).conflict(FAILED).voyage.phase).toBe('island');

    expect(table.narrate().voyage).toMatchObject({ phase: 'ended', ending: fate });
    expect(table.told('ending')).toMatchObject([{ kind: 'ending', fate, where: 'Aeaea' }]);
    expect(table.stages).toEqual({});
  });

  test.each(['mortality', 'wanderlust'])('comes when a reckoning takes his %s to 0', (fate) => {
    const table = ashore(FRAIL)
      .reckon()
      .pledge('East', 'odysseus', fate, -1)
      .consent('odysseus', fate, 'East', 'South');

    expect(table.settle().voyage).toMatchObject({ phase: 'ended', ending: fate });
    expect(table.gm).toBe('North');
  });

  test('comes before the reckoning could save him', () => {
    const table = ashore(FRAIL).declare('Cyclops', 'odysseus').spend('mortality', 1, true).conflict(TIED).narrate();

    expect(table.reckon().voyage).toMatchObject({ phase: 'ended', ending: 'mortality' });
  });

  test('can come between islands', () => {
    expect(ashore().reckon().settle().correct('odysseus', 'mortality', 0).told('ending')[0]).toMatchObject({
      kind: 'ending',
      where: 'The open sea',
    });
  });

  test.each(['mortality', 'wanderlust'])('with both scores at 0, his holder may pick %s', (fate) => {
    const table = ashore(FRAIL).declare('Cyclops', 'odysseus').spend('mortality', 1, true).spend('wanderlust', 1, true);
    expect(table.conflict(FULL).narrate().voyage).toMatchObject({ phase: 'crossroads', ending: null });
    expect(table.refusal('North', 'ending.choose', { fate })).toBe('That is for East to do.');
    expect(table.mark('absent', 'East').refusal('North', 'ending.choose', { fate })).toBeNull();

    expect(table.mark('here', 'East').by('East', 'ending.choose', { fate }).voyage).toMatchObject({
      phase: 'ended',
      ending: fate,
    });
  });

  test('is final', () => {
    const over = 'That cannot be done now. The voyage has ended.';
    const table = atSea().correct('odysseus', 'mortality', 0);

    expect(table.refusal('North', 'island.landfall', { name: 'Ithaca', text: '' })).toBe(over);
    expect(table.refusal('East', 'ending.choose', { fate: 'wanderlust' })).toBe(over);
    expect(table.refusal('North', 'sheet.correct-score', { character: 'odysseus', fate: 'mortality', score: 1 })).toBe(
      over,
    );
  });

  test('lets each player add one passage to the epilogue', () => {
    const passage = { text: 'An oar marks the place.' };
    const table = ashore();
    expect(table.refusal('South', 'ending.add-epilogue', passage)).toBe(
      'That cannot be done now. The ship is at an island.',
    );
    table.correct('odysseus', 'mortality', 0).by('South', 'ending.add-epilogue', passage);

    expect(table.news.entries).toMatchObject([{ voice: 'epilogue', by: 'South', ...passage }]);
    expect(table.refusal('South', 'ending.add-epilogue', passage)).toBe('You have added your passage.');
    expect(table.refusal('East', 'ending.add-epilogue', passage)).toBeNull();
  });
});
