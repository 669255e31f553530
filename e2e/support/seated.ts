import type { Page } from '@playwright/test';
import { figuresOf, need } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import type { Host } from '@wine-dark-sea/testkit/server/host';
import { stage } from './moves';

/**
 * Sets a table by socket, for tests whose point comes later. North is GM of Noon and holds the Queen, a hero, and East
 * plays Odysseus. `sit` opens a client's seat, or the spectator link, in a browser.
 */
export async function tableAshore(host: Host, others: string[] = [], options: string[] = []) {
  const key = newKey();
  const { table } = (await post(host.url, 'tables', { name: 'North', key })).body;
  const north = await new Client(host.url, table, key).connect();
  const links = need(north.table, 'links');
  const seats: Client[] = [];
  for (const name of ['East', ...others]) {
    const key = newKey();
    await post(host.url, `tables/${table}/seats`, { invite: links.player, name, key });
    seats.push(await new Client(host.url, table, key).connect());
  }
  if (options.length) await north.do('voyage.set-options', { options });
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('island.landfall', { name: 'Noon', text: 'Nothing casts a shadow here.' });
  await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  for (const client of seats) await client.catchUp();
  async function sit(page: Page, who: Client | 'spectator') {
    await page.goto(
      `${host.url}#/${who === 'spectator' ? `watch/${table}/${links.spectator}` : `seat/${table}/${who.key}`}`,
    );
    await stage(page).waitFor();
    return page;
  }
  const [east, west] = seats;
  return { table, links, north, east, west, queen: figuresOf(north.table)[0].id, sit };
}

export async function declareBy(client: Client, active: string, resisting: string, goal = 'Borrow her pilot') {
  const stakes = { harm: true, detention: false };
  await client.do('conflict.declare', { active, resisting, goal, stakes, onMomentum: false, combat: false });
}

export async function readyBy(...clients: Client[]) {
  for (const client of clients) {
    await client.catchUp();
    await client.do('conflict.ready', { conflict: client.live?.id, pools: client.live?.pools });
  }
}

/** Locks in "6 5 -". */
export async function lockBy(client: Client, faces: string) {
  const [action, result, narration] = faces.split(' ').map((face) => Number(face) || null);
  await client.catchUp();
  await client.do('conflict.lock', { roll: client.live?.roll, placement: { action, result, narration } });
}
