import { FULL } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { commitmentOf, deriveFaces, lockOf, sealOf } from '../../src/model/dice/hashes';

const NONE = { active: null, resisting: null };

function chiSquared(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

function tally(size, cells) {
  const counts = Array(size).fill(0);
  for (const cell of cells) counts[cell]++;
  return counts;
}

// The bounds are the 99.9th percentiles, for 5 and for 35 degrees of freedom.
test('derived faces are uniform, in a sample large enough to catch a plain remainder', () => {
  const faces = Array.from({ length: 16_000 }, (_, seed) => deriveFaces(`seed-${seed}`, NONE, 30)).flat();
  const everyByte = tally(
    6,
    Array.from({ length: 256 }, (_, byte) => byte % 6),
  );

  expect(
    chiSquared(
      tally(
        6,
        faces.map((face) => face - 1),
      ),
    ),
  ).toBeLessThan(20.52);
  expect(chiSquared(everyByte.map((count) => (count * faces.length) / 256))).toBeGreaterThan(50);
});

test('one side’s contribution alone makes the dice independent, whatever the seed and the other’s', () => {
  const pairs = Array.from({ length: 18_000 }, (_, own) =>
    deriveFaces('fixed', { active: 'fixed', resisting: `own-${own}` }, 2),
  );

  expect(
    chiSquared(
      tally(
        36,
        pairs.map(([first, second]) => 6 * (first - 1) + second - 1),
      ),
    ),
  ).toBeLessThan(66.62);
});

test('a pool is the start of any larger one, across blocks', () => {
  const forty = deriveFaces('seed', NONE, 40);
  expect([forty.length, forty.slice(0, 3), deriveFaces('seed', NONE, 0)]).toEqual([
    40,
    deriveFaces('seed', NONE, 3),
    [],
  ]);
});

test('one secret has unrelated hashes for its three uses', () => {
  expect(
    new Set([sealOf('x'), commitmentOf('x'), lockOf('x', { action: 1, result: null, narration: null })]).size,
  ).toBe(3);
});

const [EASTS, NORTHS] = ['E'.repeat(32), 'N'.repeat(32)];

/** The Cyclops acts against Odysseus, who spends a point, and both sides have promised a contribution. */
function casting() {
  const table = ashore().declare('Cyclops', 'odysseus').spend('mortality', 1).script(FULL);
  for (const [seat, own] of [
    ['East', EASTS],
    ['North', NORTHS],
  ])
    table.on(seat, 'conflict.ready', { pools: table.live.pools, commitment: commitmentOf(own) });
  return table;
}
const giving = ({ live }, contribution) => ({ roll: live.roll, contribution });

test('no die exists until both contributions are in, and neither is shown before the reveal', () => {
  const table = casting();
  table.by('East', 'conflict.contribute', giving(table, EASTS));

  expect(table.table.hand.size).toBe(0);
  expect(JSON.stringify(table.seenBy('North').news)).not.toContain(EASTS);
  expect(table.by('North', 'conflict.contribute', giving(table, NORTHS)).table.hand.size).toBe(2);
  table.lock('active', FULL.active).lock('resisting', FULL.resisting);
  expect(table.told('roll')[0].proof).toMatchObject({
    active: { contribution: NORTHS },
    resisting: { contribution: EASTS },
  });
});

test('a contribution is taken only from its side, as promised, and never while dice are still being gathered', () => {
  const table = casting();
  const early = ashore().declare();

  expect(table.refusal('East', 'conflict.contribute', giving(table, NORTHS))).toBe(
    'That is not the contribution that you promised.',
  );
  expect(table.refusal('South', 'conflict.contribute', giving(table, EASTS))).toContain('no contribution from you');
  expect(early.refusal('East', 'conflict.contribute', { roll: 'none', contribution: EASTS })).toBe(
    'That roll is over.',
  );
});

test('a side that has lost its contribution starts over in the open, with its point back and everything fresh', () => {
  const table = casting();
  const { roll } = table.live;
  table.by('North', 'conflict.contribute', giving(table, NORTHS));

  expect(table.refusal('North', 'conflict.start-over', { roll })).toContain('whose contribution is missing');
  table.by('East', 'conflict.start-over', { roll });
  expect(table.notices.at(-1)).toContain('East starts the roll over');
  expect(table.live).toMatchObject({
    stage: 'gathering',
    active: { ready: false, commitment: null },
    resisting: { ready: false, spending: { mortality: 1 } },
  });
  expect([table.odysseus.scores.mortality, table.table.urn.size]).toEqual([6, 0]);
});

test('the GM can start over for a side that has dropped, and nobody can once the dice are cast', () => {
  const table = casting();
  const { roll } = table.live;
  table.by('North', 'conflict.contribute', giving(table, NORTHS)).mark('away', 'East');

  expect(table.refusal('North', 'conflict.start-over', { roll })).toBeNull();
  table.by('East', 'conflict.contribute', giving(table, EASTS));
  for (const seat of ['North', 'East']) expect(table.refusal(seat, 'conflict.start-over', { roll })).not.toBeNull();
});
