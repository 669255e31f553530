import { figuresOf, gmOf, need } from '@wine-dark-sea/rules/core';
import { rolledPlan } from '../rules/library';
import { seeded } from '../rules/moves';
import { Client, newKey, post } from './client';

/** Two play a new table. Each island is the oracle's, and leaves its figures, a note and forty short lines behind it. */
export async function visitIslands(url: string, count: number): Promise<void> {
  const [key, other, pick] = [newKey(), newKey(), seeded(1)];
  const { table } = (await post(url, 'tables', { name: 'North', key })).body;
  const north = await new Client(url, table, key).connect();
  await post(url, `tables/${table}/seats`, { invite: need(north.table, 'links').player, name: 'East', key: other });
  const east = await new Client(url, table, other).connect();
  await north.do('crew.fill');
  await north.do('crew.set-sail');

  for (let visited = 0; visited < count; visited++) {
    await Promise.all([north.catchUp(), east.catchUp()]);
    const gm = gmOf(north.table) === north.seat ? north : east;
    await gm.do('oracle.accept', rolledPlan(gm.table, pick));
    await gm.do('note.write', { text: `${figuresOf(gm.table).at(-1)?.name} is lying. `.repeat(8) });
    const lines = Array.from({ length: 20 }, () => [
      gm.do('story.tell', { text: 'They row until the coast is a line, and then until it is not.' }),
      gm.do('talk.say', { text: 'ok', as: null, to: null }),
    ]);
    await Promise.all(lines.flat());
    await gm.do('reckoning.call', { island: need(gm.table, 'voyage').island });
    await gm.do('reckoning.settle', { pledges: need(gm.table, 'reckoning').pledges });
  }
  for (const player of [north, east]) player.disconnect();
}
