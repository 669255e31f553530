import { declaration, FULL, FULL_WITH_TWIST, placed } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';

describe('who plays whom', () => {
  test('the GM holds the figures, the next seat Odysseus, and makers their mariners; the GM’s are lent', () => {
    expect(ashore().cast).toEqual({
      Cyclops: 'North',
      odysseus: 'East',
      Perimedes: 'East',
      Polites: 'South',
      Elpenor: 'South',
    });
  });

  test('at a table of two, one player has the whole crew', () => {
    expect(atSea({ players: 2 }).cast).toEqual({ odysseus: 'East', Elpenor: 'East', Perimedes: 'East' });
  });

  test('the GM can reassign anyone', () => {
    const table = ashore()
      .by('North', 'character.move', { character: 'Cyclops', seat: 'South' })
      .by('North', 'character.move', { character: 'odysseus', seat: 'North' });

    expect(table.cast).toMatchObject({ Cyclops: 'South', odysseus: 'North' });
    expect(table.notices).toEqual(['North now plays Odysseus.']);
    expect(table.refusal('East', 'character.move', { character: 'Polites', seat: 'East' })).toBe(
      'Only the GM can move a character to another seat.',
    );
  });

  test('landfall lends the characters of the absent', () => {
    expect(atSea().mark('absent', 'East').landfall().cast).toMatchObject({ odysseus: 'South', Perimedes: 'South' });
  });

  test('any player lends an absent player’s characters in one action, to whoever plays fewest', () => {
    const table = ashore({ players: 4 }).mark('away', 'East');
    expect(table.refusal('West', 'character.lend', { from: 'East' })).toBe(
      'Characters are lent only once their player has been away for a minute.',
    );
    table.mark('absent', 'East').by('West', 'character.lend', { from: 'East' });

    expect(table.notices).toEqual(['West now plays Odysseus.', 'South now plays Perimedes.']);
  });

  test('nothing is lent to the GM', () => {
    expect(ashore({ players: 2 }).mark('absent', 'East').refusal('North', 'character.lend', { from: 'East' })).toBe(
      'Nobody but the GM is here to lend them to.',
    );
  });

  test('a maker takes back their mariner, but not Odysseus', () => {
    const table = atSea().mark('absent', 'East').landfall().mark('here', 'East');

    expect(table.by('East', 'character.move', { character: 'Perimedes', seat: 'East' }).cast.Perimedes).toBe('East');
    expect(table.refusal('East', 'character.move', { character: 'odysseus', seat: 'East' })).toBe(
      'Only the GM can move a character to another seat.',
    );
  });

  test('a side follows its character before the roll, and never after', () => {
    const table = ashore().declare().by('North', 'character.move', { character: 'odysseus', seat: 'South' });
    expect(table.live.active.seat).toBe('South');
    table.roll(FULL).by('North', 'character.move', { character: 'odysseus', seat: 'East' });

    expect(table.live.active.seat).toBe('South');
    expect(table.seenBy('East').table.hand.size).toBe(0);
  });
});

describe('the GM’s role', () => {
  test('passes round the table after every island, and Odysseus with it', () => {
    const table = atSea();
    const turns = [1, 2, 3].map(() => [table.landfall().reckon().settle().gm, table.odysseus.seat]);

    expect(turns).toEqual([
      ['East', 'South'],
      ['South', 'North'],
      ['North', 'East'],
    ]);
  });

  test('skips the absent, but not someone who has only just dropped', () => {
    expect(ashore().reckon().mark('absent', 'East').settle().gm).toBe('South');
    expect(ashore().reckon().mark('away', 'East').settle().gm).toBe('East');
  });

  test('passes from the seat that made landfall, whoever finished the island', () => {
    expect(ashore().by('North', 'gm.hand-on', { seat: 'South' }).reckon().settle().gm).toBe('East');
  });

  test('is handed on by the GM or the keeper', () => {
    const table = ashore().by('North', 'gm.hand-on', { seat: 'East' });

    expect(table.refusal('South', 'gm.hand-on', { seat: 'South' })).toBe(
      'Only the GM or the keeper can hand on the GM’s role.',
    );
    expect(table.refusal('East', 'gm.hand-on', { seat: 'West' })).toBe('That player is not at this table.');
    expect(table.refusal('East', 'gm.hand-on', { seat: 'East' })).toBe('East is already the GM.');
    expect(table.by('East', 'gm.hand-on', { seat: 'South' }).gm).toBe('South');
    expect(table.by('North', 'gm.hand-on', { seat: 'North' }).gm).toBe('North');
  });

  test('can be taken once the GM has been away for a minute, by the first to ask', () => {
    const table = ashore().mark('away', 'North');
    expect(table.refusal('South', 'gm.take', { from: 'North' })).toBe(
      'The role can be taken only once the GM has been away for a minute.',
    );
    table.mark('absent', 'North').by('South', 'gm.take', { from: 'North' });

    expect(table.gm).toBe('South');
    expect(table.cast).toMatchObject({ Cyclops: 'South', Polites: 'East', Elpenor: 'East' });
    expect(table.refusal('East', 'gm.take', { from: 'North' })).toBe('The GM’s role has already moved.');
  });

  test('handed on during an island, brings the figures and gives the old GM the new one’s characters, and their own mariners back', () => {
    expect(ashore().by('North', 'gm.hand-on', { seat: 'East' }).cast).toEqual({
      Cyclops: 'East',
      odysseus: 'North',
      Perimedes: 'North',
      Polites: 'South',
      Elpenor: 'North',
    });
  });

  test('handed on between islands, casts afresh', () => {
    expect(atSea().by('North', 'gm.hand-on', { seat: 'East' }).cast).toEqual({
      odysseus: 'South',
      Polites: 'South',
      Elpenor: 'North',
      Perimedes: 'North',
    });
  });

  test('handed on mid-conflict, moves no side and no character until the roll has been told', () => {
    const table = ashore().declare().by('North', 'gm.hand-on', { seat: 'East' });
    expect([table.gm, table.live.active.seat, table.live.resisting.seat]).toEqual(['East', 'East', 'North']);
    expect(table.conflict(FULL).cast).toMatchObject({ odysseus: 'East', Cyclops: 'North' });

    expect(table.narrate().cast).toMatchObject({ odysseus: 'North', Cyclops: 'East' });
  });

  test('handed on after the roll, shows the new GM no dice', () => {
    const table = ashore().declare().roll(FULL).by('North', 'gm.hand-on', { seat: 'South' });

    expect(table.seenBy('South').table.hand.size).toBe(0);
    expect(table.lock('resisting', FULL.resisting).live.resisting).toMatchObject({ seat: 'North', locked: true });
  });

  test('handed on twice during one roll, trades characters only between the first GM and the last', () => {
    const table = ashore().conflict(FULL).by('North', 'gm.hand-on', { seat: 'East' });
    table.by('East', 'gm.hand-on', { seat: 'South' }).narrate();

    expect(table.cast).toMatchObject({ Cyclops: 'South', odysseus: 'East', Polites: 'North' });
  });
});

describe('an absent player', () => {
  test('has their open choices made by the GM, once a minute has passed', () => {
    const table = ashore().mark('away', 'East');
    const fight = declaration('odysseus', 'Cyclops');

    expect(table.refusal('North', 'conflict.declare', fight)).toBe('That is for East to do.');
    expect(table.mark('absent', 'East').refusal('North', 'conflict.declare', fight)).toBeNull();
    expect(table.refusal('South', 'conflict.declare', fight)).toBe('That is for East to do.');
  });

  test('has their narration and twist given by the GM', () => {
    const table = ashore().declare('Polites', 'odysseus').conflict(FULL_WITH_TWIST).mark('absent', 'East', 'South');
    const { roll } = table.reveal;
    table.by('North', 'conflict.narrate', { roll, text: '', vulnerability: null });
    table.by('North', 'conflict.twist', { roll, text: '', fate: 'mortality' });

    expect(table.scores('Polites')).toEqual([1, 2]);
  });

  test('is made ready by the GM, who still can neither see nor place their dice', () => {
    const table = ashore().declare('Polites', 'odysseus').mark('absent', 'East').script(FULL).ready('South', 'North');

    expect(table.seenBy('North').table.hand.size).toBe(0);
    expect(table.refusal('North', 'conflict.lock', { roll: table.live.roll, placement: placed(FULL.resisting) })).toBe(
      'You have no dice in this roll.',
    );
  });
});
