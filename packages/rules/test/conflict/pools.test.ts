import { epithet, FULL } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';

const wily = { role: 'active', source: 'wily' };
const help = (source, role = 'active') => ({ role, source });

describe('proposals', () => {
  test('a pool starts from status and role', () => {
    expect(ashore().declare().pools).toEqual([4, 3]);
    expect(ashore().figure('Circe', 'divine').declare('Circe', 'Polites').pools).toEqual([5, 1]);
  });

  test('each epithet and motivation is one die, for or against, and either side proposes', () => {
    const table = ashore().declare('odysseus', 'Polites');

    expect(table.on('East', 'conflict.propose', { ...wily, dice: 1 }).pools).toEqual([5, 1]);
    expect(table.on('South', 'conflict.propose', { role: 'active', source: 'glory', dice: -1 }).pools).toEqual([4, 1]);
  });

  test('an epithet counts once, however many traits it has and however often it is proposed', () => {
    const traits = ['quick', 'sly', 'bold'].map((text) => ({ text, advantage: true }));
    const revised = { character: 'odysseus', replaces: 'wily', epithet: { ...epithet('wily'), traits } };
    const table = ashore().by('North', 'sheet.revise-epithet', revised).declare();
    table.on('East', 'conflict.propose', { ...wily, dice: 1 }).on('East', 'conflict.propose', { ...wily, dice: 1 });

    expect(table.pools).toEqual([5, 3]);
  });

  test('a proposal comes from any player, and from that character’s own sheet', () => {
    const table = ashore().declare();

    expect(table.on('South', 'conflict.propose', { ...wily, dice: 1 }).pools).toEqual([5, 3]);
    expect(table.refusalOn('East', 'conflict.propose', { ...wily, role: 'resisting', dice: -1 })).toBe(
      'That is not on the character’s sheet.',
    );
  });

  test('a player withdraws only their own proposal', () => {
    const table = ashore()
      .declare('odysseus', 'Polites')
      .on('South', 'conflict.propose', { ...wily, dice: -1 });

    expect(table.refusalOn('East', 'conflict.withdraw', wily)).toBe('South put that forward. Ask the GM.');
    expect(table.refusalOn('East', 'conflict.propose', { ...wily, dice: 1 })).toBe(
      'South put that forward. Ask the GM.',
    );
    expect(table.on('South', 'conflict.withdraw', wily).pools).toEqual([4, 1]);
  });

  test('the GM has the last word', () => {
    const table = ashore()
      .declare()
      .on('East', 'conflict.propose', { ...wily, dice: 1 });
    expect(table.refusalOn('East', 'conflict.rule', { ...wily, allowed: true })).toBe('Only the GM can rule on a die.');

    expect(table.on('North', 'conflict.rule', { ...wily, allowed: false }).pools).toEqual([4, 3]);
    expect(table.refusalOn('East', 'conflict.propose', { ...wily, dice: 1 })).toBe('The GM has ruled that out.');
    expect(table.refusalOn('East', 'conflict.withdraw', wily)).toBe('The GM has ruled that out.');
    expect(table.on('North', 'conflict.rule', { ...wily, allowed: true }).pools).toEqual([5, 3]);
  });

  test('the GM’s readiness allows every proposal that stands', () => {
    const table = ashore()
      .declare()
      .on('East', 'conflict.propose', { ...wily, dice: 1 });

    expect(table.live.active.modifiers).toMatchObject([{ ruling: 'proposed' }]);
    expect(table.ready('North').live.active.modifiers).toMatchObject([{ ruling: 'allowed' }]);
  });

  test('a vulnerability takes a die only where it is related, and until it is mended', () => {
    const blind = { role: 'resisting', source: 'blind' };
    const table = ashore()
      .naming('blind')
      .by('North', 'sheet.add-vulnerability', { character: 'Cyclops', words: 'blind' });
    expect(table.declare().pools).toEqual([4, 3]);
    expect(table.refusalOn('North', 'conflict.propose', { ...blind, dice: 1 })).toBe(
      'A vulnerability can only take a die away.',
    );

    expect(table.on('East', 'conflict.propose', { ...blind, dice: -1 }).pools).toEqual([4, 2]);
    expect(table.by('North', 'sheet.mend', { character: 'Cyclops', vulnerability: 'blind' }).pools).toEqual([4, 3]);
  });

  test('the active pool stops at 1, and the resisting pool at 0', () => {
    const table = ashore().declare('odysseus', 'Polites');
    const { epithets, motivations } = table.odysseus;
    for (const { id } of [...epithets, ...motivations]) {
      table.on('North', 'conflict.propose', { role: 'active', source: id, dice: -1 });
    }
    table.naming('lame').by('North', 'sheet.add-vulnerability', { character: 'Polites', words: 'lame' });
    for (const source of ['lame', table.character('Polites').epithets[0].id]) {
      table.on('North', 'conflict.propose', { role: 'resisting', source, dice: -1 });
    }

    expect(table.pools).toEqual([1, 0]);
    expect(table.spend('mortality', 1).pools).toEqual([1, 2]);
  });
});

describe('helpers', () => {
  const helped = () =>
    ashore().declare().on('South', 'conflict.help', help('Polites')).on('South', 'conflict.help', help('Elpenor'));

  test('each adds a die, two at most', () => {
    expect(helped().pools).toEqual([6, 3]);
    expect(helped().refusalOn('East', 'conflict.help', help('Perimedes'))).toBe('A side can have two helpers at most.');
  });

  test('help is offered by the helper’s player', () => {
    expect(ashore().declare().refusalOn('East', 'conflict.help', help('Polites'))).toBe('That is for South to do.');
  });

  test('nobody helps twice, or helps in their own conflict', () => {
    expect(helped().refusalOn('South', 'conflict.help', help('Polites', 'resisting'))).toBe(
      'Polites is already helping.',
    );
    expect(helped().refusalOn('East', 'conflict.help', help('odysseus'))).toBe('Odysseus is a side of this conflict.');
  });

  test('a helper whom the GM denies leaves room for another, and cannot return as a third', () => {
    const table = helped().on('North', 'conflict.rule', { ...help('Polites'), allowed: false });
    expect(table.pools).toEqual([5, 3]);
    table.on('East', 'conflict.help', help('Perimedes'));

    expect(table.refusalOn('North', 'conflict.rule', { ...help('Polites'), allowed: true })).toBe(
      'A side can have two helpers at most.',
    );
  });

  test('a helper who leaves the scene takes their die along', () => {
    const table = ashore().figure('Ram', 'mortal').declare().on('North', 'conflict.help', help('Ram', 'resisting'));

    expect(table.pools).toEqual([4, 4]);
    expect(table.by('North', 'figure.dismiss', { character: 'Ram' }).pools).toEqual([4, 3]);
  });

  test('a helper whose score runs out takes their die along', () => {
    expect(helped().correct('Polites', 'mortality', 0).pools).toEqual([5, 3]);
  });
});

describe('readiness', () => {
  const quarrel = () => ashore().declare('Polites', 'odysseus');
  const resistingWily = { role: 'resisting', source: 'wily' };

  test('a roll needs three words: each side’s and the GM’s', () => {
    const table = quarrel().ready('South', 'East');
    expect(table.live.stage).toBe('gathering');
    expect(table.ready('East').news.changes).toEqual([]);

    expect(table.script(FULL).ready('North').live.stage).toBe('placing');
  });

  test('a GM who holds a side says so once, and a bystander has no say', () => {
    const table = ashore().declare().ready('North');

    expect(table.readiness).toEqual(['resisting', 'gm']);
    expect(table.refusalOn('South', 'conflict.ready', { pools: table.live.pools })).toBe(
      'The roll waits only for the two sides and the GM.',
    );
  });

  test('a change to a pool asks again only those for whom it is worse', () => {
    const readyAfter = (dice, ...ready) =>
      quarrel()
        .ready(...ready)
        .on('North', 'conflict.propose', { ...resistingWily, dice }).readiness;

    expect(quarrel().ready('South', 'North').spend('mortality', 1).readiness).toEqual(['gm']);
    expect(quarrel().ready('South', 'East').spend('mortality', 1).readiness).toEqual(['resisting']);
    expect(readyAfter(1, 'South', 'East')).toEqual(['resisting']);
    expect(readyAfter(-1, 'South', 'East')).toEqual(['active']);
  });

  test('a GM who holds a side, or has left it to the Fates, looks again when it is worse off', () => {
    const helped = (table) => table.on('South', 'conflict.propose', { ...wily, dice: 1 }).readiness;
    expect(helped(ashore().declare().ready('North'))).toEqual([]);
    expect(
      helped(ashore().declare().on('North', 'conflict.leave-to-fates', { role: 'resisting' }).ready('North')),
    ).toEqual(['resisting']);
  });

  test('a change says what it was, and a change of terms asks everyone else', () => {
    const table = quarrel().ready('East', 'North').spend('mortality', 1);
    expect(table.live.changed).toEqual([{ by: 'East', role: 'resisting', label: 'Mortality', dice: 2 }]);
    table.on('South', 'conflict.amend', { goal: 'Something worse', stakes: table.live.stakes });
    expect([table.live.changed, table.readiness]).toEqual([[], []]);
  });

  test('a word that comes just after the roll is taken, and changes nothing', () => {
    const table = quarrel().roll(FULL);
    expect(table.ready('East').news.changes).toEqual([]);
    expect(table.refusalOn('East', 'conflict.ready', { pools: 'stale' })).toBe('The dice have been rolled.');
  });

  test('allowing a die that already counts clears nothing', () => {
    const table = quarrel()
      .on('East', 'conflict.propose', { ...resistingWily, dice: 1 })
      .ready('East', 'South');

    expect(table.on('North', 'conflict.rule', { ...resistingWily, allowed: true }).readiness).toEqual([
      'active',
      'resisting',
    ]);
  });

  test('a correction that changes a pool clears readiness too', () => {
    const table = ashore().declare().ready('East');
    table.by('North', 'sheet.revise-figure', { character: 'Cyclops', name: 'Cyclops', status: 'divine' });

    expect(table.pools).toEqual([4, 5]);
    expect(table.readiness).toEqual([]);
  });

  test('nobody is ready for pools that they have not seen', () => {
    const table = quarrel();
    const { pools } = table.live;

    expect(table.spend('mortality', 1).refusalOn('South', 'conflict.ready', { pools })).toBe(
      'The pools have just changed. Look again.',
    );
  });

  test('pools are public, and closed after the roll', () => {
    const table = quarrel().roll(FULL);

    expect(table.seenBy(null).table.conflict.get('fight')).toEqual(table.live);
    expect(table.refusalOn('East', 'conflict.propose', { ...resistingWily, dice: 1 })).toBe(
      'The dice have been rolled.',
    );
  });
});
