import { recordsOf } from '@wine-dark-sea/rules/core';
import { expect, test } from 'vitest';
import { withServer } from '../../bench/child';
import { playWhile } from '../../bench/load';
import { OURS, Voyage } from '../../bench/ours';
import { TYPES } from '../../bench/workload';

test('the benchmark plays real conflicts without a refusal, and its table does not grow', async () => {
  await withServer(OURS, {}, async (child) => {
    const voyage = await new Voyage(child.port).found();
    const atFirst = recordsOf(voyage.table).length;
    const types = new Set<string>();
    // A refusal rejects. The dice decide how soon a tie, a twist, a hold and a mending have all come up.
    const { latencies } = await playWhile(child, [voyage.party], (_, played) => {
      if (played > 0) types.add(voyage.latest);
      return played < 300 || (types.size < TYPES.length && played < 10_000);
    });
    voyage.party.leave();

    expect(types).toEqual(new Set(TYPES));
    expect(Math.min(...latencies)).toBeGreaterThan(0);
    expect(voyage.party.entries).toBeGreaterThan(60);
    expect(voyage.table.voyage.get('voyage')?.phase).toBe('island');
    expect(voyage.table.conflict.size).toBeLessThan(2);
    // Room for a roll in progress, each player's momentum and setback, and Odysseus's path down to his last points.
    expect(recordsOf(voyage.table).length).toBeLessThan(atFirst + 30);
  });
});
