import { epithet, mariner } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { owedBy, startingScores, stillMissing } from '../../src/features/crew/requirements.effects';
import { fullName, marinersOf } from '../../src/state/characters.queries';

const wily = { epithet: epithet('wily') };

test('each player gives Odysseus one epithet and one motivation', () => {
  const table = inPort().by('East', 'crew.give-epithet', wily).by('East', 'crew.give-motivation', { words: 'glory' });

  expect(table.odysseus.epithets).toMatchObject([{ by: 'East', words: 'wily' }]);
  expect(table.odysseus.motivations).toMatchObject([{ by: 'East', words: 'glory' }]);
  expect(table.refusal('East', 'crew.give-epithet', wily)).toBe(
    'You have already given Odysseus your share of his epithets.',
  );
  expect(table.refusal('East', 'crew.give-motivation', { words: 'gold' })).toBe(
    'You have already given Odysseus your share of his motivations.',
  );
});

test('everyone sees a choice as it is made', () => {
  const table = inPort().by('East', 'crew.give-epithet', wily);

  expect(table.seenBy('South').news.changes).toContainEqual({ put: table.odysseus });
});

test('a table of two agrees on a third epithet and motivation, and no fourth', () => {
  const table = inPort(2);
  for (const seat of ['North', 'East']) {
    table.by(seat, 'crew.give-epithet', wily).by(seat, 'crew.give-motivation', { words: 'glory' });
    table.by(seat, 'crew.make-mariner', { sheet: mariner(`${seat}’s man`) });
  }
  expect(table.refusal('North', 'crew.set-sail')).toBe('Odysseus needs at least three epithets.');
  table.by('East', 'crew.give-epithet', wily);
  expect(table.refusal('North', 'crew.set-sail')).toBe('Odysseus needs at least three motivations.');
  table.by('North', 'crew.give-motivation', { words: 'gold' });

  expect(table.odysseus.epithets.map(({ by }) => by)).toEqual(['North', 'East', null]);
  expect(table.refusal('East', 'crew.give-epithet', wily)).toBe(
    'You have already given Odysseus your share of his epithets.',
  );
  expect(table.refusal('North', 'crew.set-sail')).toBeNull();
});

test('an epithet stands before or after the name', () => {
  const named = (words, place) => fullName({ name: 'Odysseus', epithets: [{ words, place }] });

  expect(named('wily', 'before')).toBe('wily Odysseus');
  expect(named('the sleepless', 'after')).toBe('Odysseus the sleepless');
  expect(named('sacker of cities', 'after')).toBe('Odysseus, sacker of cities');
});

test('an epithet has one to three traits, in any mix', () => {
  const give = (...signs) =>
    inPort().refusal('East', 'crew.give-epithet', {
      epithet: { ...wily.epithet, traits: signs.map((advantage) => ({ text: 'proud', advantage })) },
    });

  expect(give()).toBe('An epithet needs at least one trait.');
  expect(give(false)).toBeNull();
  expect(give(true, false, true)).toBeNull();
  expect(give(true, true, true, true)).toBe('“wily” can have at most three traits.');
});

test.each([
  [2, 4],
  [3, 6],
  [5, 10],
])('%i players are offered %i in each score', (players, score) => {
  expect(atSea({ players }).scores('odysseus')).toEqual([score, score]);
});

test('the suggested score never passes 30, however many seats the host allows', () => {
  const table = inPort();
  table.limits = { ...table.limits, seats: 16 };
  for (let seat = 4; seat <= 16; seat++) table.join(`Seat-${seat}`);

  expect(startingScores(table.table)).toEqual({ mortality: 30, wanderlust: 30 });
});

test('the two scores may differ, from 1 to 30', () => {
  expect(atSea({ odysseus: { mortality: 1, wanderlust: 30 } }).scores('odysseus')).toEqual([1, 30]);
  for (const score of [0, 31]) {
    expect(inPort().refusal('East', 'crew.set-score', { fate: 'mortality', score })).toBe(
      'A starting score must be a whole number from 1 to 30.',
    );
  }
});

test('a cleared score follows the number of players again', () => {
  const table = inPort(2)
    .by('East', 'crew.set-score', { fate: 'mortality', score: 9 })
    .by('East', 'crew.set-score', { fate: 'wanderlust', score: 9 })
    .by('East', 'crew.set-score', { fate: 'mortality', score: null })
    .join('South');

  expect(startingScores(table.table)).toEqual({ mortality: 6, wanderlust: 9 });
});

test('the table decides on one to five mariners each', () => {
  const sheet = mariner('Polites');
  const table = inPort().by('East', 'crew.set-mariners', { each: 2 });
  table.by('East', 'crew.make-mariner', { sheet }).by('East', 'crew.make-mariner', { sheet: mariner('Talos') });

  expect(table.refusal('East', 'crew.make-mariner', { sheet })).toBe('You have made your share of the mariners.');
  for (const each of [0, 6]) {
    expect(table.refusal('East', 'crew.set-mariners', { each })).toBe(
      'The number of mariners for each player must be a whole number from 1 to 5.',
    );
  }
});

test('a mariner needs a name, an epithet and a profession, but no gender or life', () => {
  const make = (fields) =>
    inPort().refusal('East', 'crew.make-mariner', { sheet: { ...mariner('Polites'), ...fields } });

  expect(make({ gender: '', life: '' })).toBeNull();
  expect(make({ name: '' })).toBe('A name is needed.');
  expect(make({ profession: ' ' })).toBe('A profession is needed.');
  expect(make({ epithet: epithet('') })).toBe('An epithet is needed.');
});

test('Odysseus is a hero, and a mariner a mortal who starts at 2,2', () => {
  const table = atSea();

  expect(table.odysseus.status).toBe('hero');
  expect(table.character('Polites').status).toBe('mortal');
  expect(table.scores('Polites')).toEqual([2, 2]);
});

test('in port, a mariner is removed by their maker or the GM', () => {
  const table = inPort()
    .naming('Polites')
    .by('East', 'crew.make-mariner', { sheet: mariner('Polites') });
  const polites = { character: 'Polites' };

  expect(table.refusal('South', 'crew.remove-mariner', polites)).toBe(
    'Only their maker or the GM can remove a mariner.',
  );
  expect(table.refusal('North', 'crew.remove-mariner', polites)).toBeNull();
  expect(marinersOf(table.by('East', 'crew.remove-mariner', polites).table)).toEqual([]);
});

test('filling in makes only what is missing', () => {
  const table = inPort(2).by('East', 'crew.give-epithet', wily).by('East', 'crew.set-mariners', { each: 2 });
  table.by('East', 'crew.fill');

  expect(table.odysseus.epithets.map(({ by }) => by)).toEqual(['East', 'North', null]);
  expect(new Set(table.odysseus.motivations.map(({ words }) => words)).size).toBe(3);
  expect(marinersOf(table.table).map(({ maker }) => maker)).toEqual(['North', 'North', 'East', 'East']);
  expect(stillMissing(table.table)).toEqual([]);
  expect(table.refusal('East', 'crew.fill')).toBe('Nothing is missing.');
});

test('the ship waits for what each player owes', () => {
  expect(inPort().refusal('North', 'crew.set-sail')).toBe(
    'North has yet to make an epithet, a motivation and a mariner.',
  );
});

test('a voyage needs two players', () => {
  expect(inPort(1).by('North', 'crew.fill').refusal('North', 'crew.set-sail')).toBe(
    'Invite a friend, or sail alone against the Fates.',
  );
});

test('the GM or the keeper sets sail', () => {
  const table = inPort().by('North', 'crew.fill').by('North', 'gm.hand-on', { seat: 'East' });

  expect(table.refusal('South', 'crew.set-sail')).toBe('Only the GM or the keeper can set sail.');
  expect(table.refusal('East', 'crew.set-sail')).toBeNull();
  expect(table.by('North', 'crew.set-sail').voyage.phase).toBe('sea');
  expect(table.odysseus.seat).toBe('South');
});

test.each([
  ['crew.set-score', { fate: 'mortality', score: 9 }],
  ['crew.set-mariners', { each: 2 }],
  ['crew.remove-mariner', { character: 'Elpenor' }],
  ['crew.fill', {}],
  ['crew.set-sail', {}],
])('%s is over once the ship has sailed', (type, args) => {
  expect(atSea().refusal('North', type, args)).toBe('That cannot be done now. The ship is at sea, between islands.');
});

test('no two of the crew share a name, however it is written', () => {
  const table = inPort().by('East', 'crew.make-mariner', { sheet: mariner('Polites') });
  table.naming('Talos').by('South', 'crew.make-mariner', { sheet: mariner('Talos') });
  const taken = 'One of the crew is already called Polites. Choose another name.';
  const { epithet: _, ...particulars } = mariner('ＰＯＬＩＴＥＳ');

  expect(table.refusal('North', 'crew.make-mariner', { sheet: mariner('polites') })).toBe(taken);
  expect(table.refusal('South', 'sheet.revise-mariner', { character: 'Talos', ...particulars })).toBe(taken);
  expect(
    ashore()
      .reckon()
      .refusal('East', 'reckoning.recruit', { sheet: mariner('Polites') }),
  ).toBe(taken);
});

test('fewer mariners each takes the latest off the ship', () => {
  const table = inPort(2).by('North', 'crew.set-mariners', { each: 2 });
  for (const name of ['First', 'Second']) table.by('East', 'crew.make-mariner', { sheet: mariner(name) });
  expect(marinersOf(table.by('North', 'crew.set-mariners', { each: 1 }).table).map(({ name }) => name)).toEqual([
    'First',
  ]);
});

test('a player can have only their own blanks filled', () => {
  const { table } = inPort().by('East', 'crew.fill', { own: true });
  expect(['North', 'East', 'South'].map((seat) => owedBy(table, seat).length)).toEqual([3, 0, 3]);
});
