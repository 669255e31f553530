import type { Page } from '@playwright/test';
import { figuresOf } from '@wine-dark-sea/rules/crew/characters';
import { need } from '@wine-dark-sea/rules/table/table';
import { Client, newKey, post } from '../../apps/server/test/client';
import type { Host } from '../../apps/server/test/host';

/** A table played by socket, for tests of those who read and watch. North is GM, and East plays Odysseus. */
export async function playedAshore(host: Host) {
  const [northKey, eastKey] = [newKey(), newKey()];
  const { table } = (await post(host.url, 'tables', { name: 'North', key: northKey })).body;
  const north = await new Client(host.url, table, northKey).connect();
  const links = need(north.table, 'links');
  await post(host.url, `tables/${table}/seats`, { invite: links.player, name: 'East', key: eastKey });
  const east = await new Client(host.url, table, eastKey).connect();
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('island.landfall', { name: 'Isle of the Bronze Bees', text: 'The cliffs hum.' });
  await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });

  async function declare(goal: string) {
    await east.do('conflict.declare', {
      active: 'odysseus',
      resisting: figuresOf(north.table)[0].id,
      goal,
      stakes: { harm: false, detention: false },
      onMomentum: false,
      combat: false,
    });
  }

  async function roll() {
    host.dice({ active: '6 5 4', resisting: '3 2 1' });
    await north.catchUp();
    for (const client of [east, north])
      await client.do('conflict.ready', { conflict: client.live.id, pools: client.live.pools });
    await east.catchUp();
  }

  /** Once both have, Odysseus wins every slot. */
  function lock(client: Client) {
    const [action, result, narration] = client === east ? [6, 5, 4] : [3, 2, 1];
    return client.do('conflict.lock', { roll: client.live.roll, placement: { action, result, narration } });
  }

  async function win(goal: string, text: string) {
    await declare(goal);
    await roll();
    await lock(east);
    await lock(north);
    await east.do('conflict.narrate', { roll: east.live.roll, text, vulnerability: null });
  }

  /** East is GM at the next island. */
  async function sailTo(name: string) {
    await north.do('reckoning.call', { island: need(north.table, 'voyage').island });
    await north.do('reckoning.settle', { pledges: need(north.table, 'reckoning').pledges });
    await east.do('island.landfall', { name, text: '' });
  }

  const open = (page: Page, kind: 'watch' | 'overlay' | 'seat', secret = links.spectator) =>
    page.goto(`${host.url}#/${kind}/${table}/${secret}`);
  return { north, east, declare, roll, lock, win, sailTo, open };
}
