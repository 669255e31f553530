import { declaration, FULL, FULL_WITH_MOMENTUM, PINNED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';

describe('declaring', () => {
  test('whoever starts a conflict is active, and says what they want and what is at stake', () => {
    const terms = { goal: 'Slip out', stakes: { harm: false, detention: true } };

    expect(ashore().declare('odysseus', 'Cyclops', terms).live).toMatchObject({
      ...terms,
      stage: 'gathering',
      active: { character: 'odysseus', seat: 'East' },
      resisting: { character: 'Cyclops', seat: 'North' },
    });
  });

  test('a conflict needs an island, your own character and another', () => {
    const declare = (table, ...sides) => table.refusal('East', 'conflict.declare', declaration(...sides));

    expect(declare(atSea(), 'odysseus', 'Polites')).toBe(
      'That cannot be done now. The ship is at sea, between islands.',
    );
    expect(declare(ashore(), 'Polites', 'Cyclops')).toBe('That is for South to do.');
    expect(declare(ashore(), 'odysseus', 'odysseus')).toBe('A conflict needs two different characters.');
    expect(declare(ashore(), 'odysseus', 'Nobody')).toBe('There is no such character.');
    expect(declare(ashore(), 'Nobody', 'odysseus')).toBe('There is no such character.');
  });

  test('where one player holds both sides, the GM gives one away for this roll', () => {
    const table = ashore().declare('Perimedes', 'odysseus');
    const give = (seat) => ({ role: 'resisting', seat });
    expect(table.refusalOn('East', 'conflict.ready', { pools: table.live.pools })).toBe(
      'East holds both sides. The GM must give one to another seat.',
    );
    expect(table.refusalOn('East', 'conflict.give-side', give('South'))).toBe(
      'Only the GM can give a side to another seat.',
    );
    table.on('North', 'conflict.give-side', give('South'));
    expect(table.refusalOn('North', 'conflict.give-side', { role: 'active', seat: 'South' })).toBe(
      'South holds the other side.',
    );

    expect(table.conflict(FULL).reveal.resisting.seat).toBe('South');
    expect(table.narrate().odysseus.seat).toBe('East');
  });

  test('the GM says who is active when both claim it', () => {
    const table = ashore().declare('Polites', 'odysseus').spend('mortality', 1);
    expect(table.refusalOn('East', 'conflict.make-active', { character: 'odysseus' })).toBe(
      'Only the GM can say who is active.',
    );
    table.on('North', 'conflict.make-active', { character: 'odysseus' });

    expect(table.live.active.character).toBe('odysseus');
    expect(table.pools).toEqual([4, 1]);
  });

  test('the active side or the GM may amend the goal and the stakes', () => {
    const terms = { goal: 'Talk him round', stakes: { harm: false, detention: false } };
    const table = ashore().declare('Polites', 'odysseus');

    expect(table.refusalOn('East', 'conflict.amend', terms)).toBe(
      'Only the active side or the GM can change the stakes.',
    );
    expect(table.on('South', 'conflict.amend', terms).live).toMatchObject(terms);
  });
});

describe('the list', () => {
  const crowded = () =>
    ashore()
      .figure('Circe', 'divine')
      .declare()
      .declare('Polites', 'Cyclops', { id: 'first-mortal' })
      .declare('Perimedes', 'Cyclops', { id: 'second-mortal' })
      .declare('Cyclops', 'Polites', { id: 'hero' })
      .declare('Circe', 'Polites', { id: 'god' });

  test('one roll is live, and the rest wait by status and then by declaration', () => {
    const table = crowded();

    expect(table.live.id).toBe('fight');
    expect(table.list).toEqual(['god', 'hero', 'first-mortal', 'second-mortal']);
    expect(table.roll(FULL).refusal('North', 'conflict.take-up', { conflict: 'god' })).toBe(
      'One roll is live at a time.',
    );
  });

  test('momentum goes ahead of everything', () => {
    const table = crowded()
      .conflict(FULL_WITH_MOMENTUM)
      .narrate()
      .by('North', 'conflict.take-up', { conflict: 'hero' });

    expect(table.declare('odysseus', 'Circe', { id: 'surge', onMomentum: true }).list).toEqual([
      'surge',
      'god',
      'first-mortal',
      'second-mortal',
    ]);
  });

  test('a new conflict does not pass one that is waiting ahead of it', () => {
    expect(crowded().conflict(FULL).narrate().declare('odysseus', 'Circe').stages.fight).toBe('waiting');
  });

  test('a player takes up their conflict only when it is first', () => {
    const table = ashore()
      .declare()
      .declare('Polites', 'Cyclops', { id: 'first' })
      .declare('Perimedes', 'Cyclops', { id: 'second' })
      .conflict(FULL)
      .narrate();

    expect(table.refusal('East', 'conflict.take-up', { conflict: 'second' })).toBe(
      'Only the GM can pick the next conflict.',
    );
    expect(table.by('South', 'conflict.take-up', { conflict: 'first' }).live.id).toBe('first');
  });

  test('the GM may pick any, even in place of one that is gathering dice', () => {
    expect(crowded().by('North', 'conflict.take-up', { conflict: 'second-mortal' }).stages).toMatchObject({
      fight: 'waiting',
      'second-mortal': 'gathering',
    });
  });

  test('a conflict whose active side cannot act holds nobody up', () => {
    const table = ashore().declare().declare('Cyclops', 'Polites', { id: 'grab' }).conflict(PINNED).narrate();

    expect(table.refusal('North', 'conflict.take-up', { conflict: 'grab' })).toBe(
      'Cyclops is pinned, and cannot disengage.',
    );
    expect(table.declare('Polites', 'Perimedes', { id: 'quarrel' }).stages.quarrel).toBe('gathering');
  });

  test('a tie that is started again takes its place in the list', () => {
    const table = ashore().figure('Circe', 'divine').declare().declare('Circe', 'Polites', { id: 'god' });
    table.conflict(TIED).startAgain('Cyclops');

    expect(table.list).toEqual(['god', 'fight']);
    expect(table.by('North', 'conflict.take-up', { conflict: 'fight' }).live.active.character).toBe('Cyclops');
  });

  test('a tie that is first in the list starts again at once', () => {
    const table = ashore().declare().declare('Cyclops', 'Polites', { id: 'later' });

    expect(table.conflict(TIED).startAgain('odysseus').live.id).toBe('fight');
  });

  test('the list holds 30 conflicts', () => {
    const table = ashore();
    for (let count = 0; count < 30; count++) table.declare('odysseus', 'Cyclops', { id: `fight-${count}` });

    expect(table.refusal('East', 'conflict.declare', declaration('odysseus', 'Cyclops'))).toBe(
      '30 conflicts are open already. Settle some first.',
    );
  });
});
