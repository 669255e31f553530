import { mariner, PINNED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { tallyOf } from '../../src/features/scores/tally.queries';

const reckoning = (setup = {}) => ashore(setup).reckon();
const mortalityLeft = (table) => table.seats.map((seat) => table.purse(seat)[0]);

describe('calling it', () => {
  test('is for the GM, when no roll is live', () => {
    const call = (table, seat) => table.refusal(seat, 'reckoning.call', { island: table.voyage.island });

    expect(call(ashore(), 'East')).toBe('Only the GM can call the reckoning.');
    expect(call(ashore().declare(), 'North')).toBe('Finish the live conflict first.');
    expect(ashore().refusal('North', 'reckoning.call', { island: 'earlier' })).toBe('The ship has left that island.');
  });

  test('lets open conflicts and holds lapse', () => {
    const table = ashore().declare('Polites', 'odysseus', { id: 'tie' }).conflict(TIED).narrate();
    table.conflict(PINNED).narrate().reckon();

    expect(table.notices).toEqual(['2 open conflicts lapse.', 'The reckoning at Aeaea.']);
    expect(table.stages).toEqual({});
  });

  test.each([0, 1, 3])('gives each player %i of each point where the table has set that', (points) => {
    expect(reckoning({ points }).purse('South')).toEqual([points, points]);
  });

  test('the setting runs from 0 to 3, and at sea is the GM’s or the keeper’s', () => {
    expect(ashore().refusal('North', 'voyage.set-points', { each: 4 })).toBe(
      'The number of points at a reckoning must be a whole number from 0 to 3.',
    );
    expect(ashore().refusal('East', 'voyage.set-points', { each: 2 })).toBe(
      'Only the GM or the keeper can change this at sea.',
    );
  });

  test('adds to what a player left unspent', () => {
    const table = reckoning().pledge('South', 'odysseus', 'mortality', 1).settle().landfall().reckon();

    expect(table.purse('South')).toEqual([1, 2]);
  });
});

describe('pledges', () => {
  test('raise or lower that same score of any character, all together at the settling', () => {
    const table = reckoning()
      .pledge('North', 'odysseus', 'mortality', 1)
      .pledge('East', 'odysseus', 'mortality', 1)
      .pledge('East', 'Polites', 'wanderlust', -1);
    expect(table.scores('odysseus')).toEqual([6, 6]);
    expect(table.seenBy(null).table.pledge.size).toBe(3);
    table.settle();

    expect(table.scores('odysseus')).toEqual([8, 6]);
    expect(table.scores('Polites')).toEqual([2, 1]);
    expect(table.purse('East')).toEqual([0, 0]);
  });

  test('need a point of that kind, and a character with scores', () => {
    const table = reckoning().pledge('East', 'odysseus', 'mortality', 1);
    const pledge = (character, fate) => table.refusal('East', 'reckoning.pledge', { character, fate, direction: 1 });

    expect(pledge('Polites', 'mortality')).toBe('You have no Mortality point left.');
    expect(pledge('Cyclops', 'wanderlust')).toBe('A figure has no scores.');
  });

  test('can be withdrawn by their owner', () => {
    const table = reckoning().naming('mine').pledge('East', 'odysseus', 'mortality', 1);
    expect(table.refusal('North', 'reckoning.withdraw', { pledge: 'mine' })).toBe('That is for East to do.');
    table.by('East', 'reckoning.withdraw', { pledge: 'mine' }).settle();

    expect([table.scores('odysseus')[0], table.purse('East')[0]]).toEqual([6, 1]);
  });

  test.each([
    ['move a score up by 2 at most', 'odysseus', 6, [0, 3, 0], 8, [3, 1, 3]],
    ['move a score down by 2 at most', 'odysseus', 6, [0, -3, 0], 4, [3, 1, 3]],
    ['stop at 30 for Odysseus', 'odysseus', 29, [0, 2, 0], 30, [3, 2, 3]],
    ['stop at 3 for a mariner', 'Polites', 6, [0, 2, 0], 3, [3, 2, 3]],
    ['that are opposed cancel, and are both spent', 'odysseus', 6, [0, 1, -1], 6, [3, 2, 2]],
    ['are summed before the limit applies', 'odysseus', 6, [3, -1, 0], 8, [0, 2, 3]],
    ['return only in excess, to whoever put in most', 'odysseus', 6, [3, 1, -1], 8, [1, 2, 2]],
    ['return round the table between equals', 'odysseus', 6, [1, 1, 1], 8, [2, 3, 2]],
  ])('%s', (_, character, mortality, pledges, score, left) => {
    const table = reckoning({ points: 3, odysseus: { mortality } });
    for (const [place, seat] of table.seats.entries()) table.pledge(seat, character, 'mortality', pledges[place]);

    expect(table.settle().scores(character)[0]).toBe(score);
    expect(mortalityLeft(table)).toEqual(left);
  });

  test('give the same result in any order', () => {
    const orders = (items) =>
      items.length ? items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest])) : [[]];
    const points = { North: 1, East: 1, South: 1, West: -1 };

    for (const order of orders(Object.keys(points))) {
      const table = reckoning({ players: 4 });
      for (const seat of order) table.pledge(seat, 'Polites', 'mortality', points[seat]);

      expect([table.settle().scores('Polites')[0], mortalityLeft(table)]).toEqual([3, [0, 1, 0, 0]]);
    }
  });
});

describe('taking a score to 0', () => {
  const doomed = (character, setup = {}) =>
    reckoning({ odysseus: { mortality: 2 }, ...setup })
      .pledge('North', character, 'mortality', -1)
      .pledge('East', character, 'mortality', -1);
  const consent = (seat, character, agrees = true) => ({ seat, character, fate: 'mortality', agrees });

  test('stops at 1 without consent, and that point returns', () => {
    const table = doomed('Polites').settle();

    expect(table.scores('Polites')).toEqual([1, 2]);
    expect(mortalityLeft(table)).toEqual([0, 1, 1]);
  });

  test('needs a mariner’s maker, not whoever plays them', () => {
    const table = doomed('Elpenor');
    expect(table.refusal('South', 'reckoning.consent', consent('South', 'Elpenor'))).toBe(
      'That is for Elpenor’s maker to say.',
    );

    expect(table.consent('Elpenor', 'mortality', 'North').settle().scores('Elpenor')).toEqual([0, 2]);
  });

  test('needs more than half the table for Odysseus', () => {
    const mortality = (...seats) =>
      doomed('odysseus', { players: 4 })
        .consent('odysseus', 'mortality', ...seats)
        .settle()
        .scores('odysseus')[0];

    expect(mortality('North', 'East', 'East')).toBe(1);
    expect(mortality('North', 'East', 'West')).toBe(0);
  });

  test('is consented to only once it is pledged, and consent can be taken back', () => {
    expect(reckoning().refusal('South', 'reckoning.consent', consent('South', 'Polites'))).toBe(
      'The pledges do not take that score to 0.',
    );
    const table = doomed('Polites').consent('Polites', 'mortality', 'South');

    expect(
      table
        .by('South', 'reckoning.consent', consent('South', 'Polites', false))
        .settle()
        .scores('Polites'),
    ).toEqual([1, 2]);
  });

  test('is for the GM to answer only when the maker is absent', () => {
    const table = doomed('Polites');
    const forSouth = () => table.refusal('North', 'reckoning.consent', consent('South', 'Polites'));

    expect(forSouth()).toBe('That is for South to do.');
    table.mark('absent', 'South');
    expect(forSouth()).toBeNull();
  });
});

describe('recruiting', () => {
  const recruit = { sheet: mariner('Antiphus') };

  test('costs one point of each kind, for a mariner at 2,2', () => {
    const table = reckoning().by('South', 'reckoning.recruit', recruit).naming('Antiphus').settle();

    expect(table.purse('South')).toEqual([0, 0]);
    expect(table.character('Antiphus')).toMatchObject({ maker: 'South', seat: 'South', recruited: true });
    expect(table.scores('Antiphus')).toEqual([2, 2]);
  });

  test('cannot use a point that is pledged', () => {
    expect(
      reckoning().pledge('South', 'odysseus', 'wanderlust', 1).refusal('South', 'reckoning.recruit', recruit),
    ).toBe('Recruiting takes one point of each kind.');
  });
});

describe('settling', () => {
  const pledged = () =>
    reckoning({ odysseus: { mortality: 1 } })
      .naming('mine')
      .pledge('East', 'odysseus', 'mortality', -1);

  test('is for the GM, who need not wait for everyone, and gives what was shown', () => {
    const table = pledged().pledge('South', 'Polites', 'wanderlust', 1);
    const { pledges } = table.reckoning;
    const shown = tallyOf(table.table).map(({ character, scores }) => ({ id: character.id, scores }));
    expect(table.refusal('East', 'reckoning.settle', { pledges })).toBe('Only the GM can settle the reckoning.');
    table.by('East', 'reckoning.done', { done: true }).by('North', 'reckoning.settle', { pledges });

    expect(shown.map(({ id }) => table.character(id))).toMatchObject(shown);
    expect(table.voyage.phase).toBe('sea');
  });

  test.each([
    ['a pledge', (table) => table.pledge('South', 'odysseus', 'mortality', 1)],
    ['a withdrawal', (table) => table.by('East', 'reckoning.withdraw', { pledge: 'mine' })],
    ['a recruit', (table) => table.by('South', 'reckoning.recruit', { sheet: mariner('Antiphus') })],
    ['a consent', (table) => table.consent('odysseus', 'mortality', 'South')],
    ['a corrected score', (table) => table.correct('odysseus', 'mortality', 5)],
    ['a new voter', (table) => table.join('West')],
  ])('is refused after %s that the GM has not seen', (_, change) => {
    const table = pledged();
    const { pledges } = table.reckoning;

    expect(change(table).refusal('North', 'reckoning.settle', { pledges })).toBe(
      'The pledges have just changed. Look again.',
    );
  });
});
