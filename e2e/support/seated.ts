import type { Page } from '@playwright/test';
import { need } from '@wine-dark-sea/rules/core';
import type { Client } from '@wine-dark-sea/testkit/server/client';
import type { Host } from '@wine-dark-sea/testkit/server/host';
import { declaration, goAshore, lock, startTable } from '@wine-dark-sea/testkit/server/steps';
import { stage } from './moves';

/**
 * Sets a table by socket, for tests whose point comes later. North is GM of Noon and holds the Queen, a hero, and East
 * plays Odysseus. `sit` opens a client's seat, or the spectator link, in a browser.
 */
export async function tableAshore(host: Host, others: string[] = [], options: string[] = []) {
  const { table, north, join } = await startTable(host);
  const links = need(north.table, 'links');
  const seats: Client[] = [];
  for (const name of ['East', ...others]) seats.push(await join(name));
  if (options.length) await north.do('voyage.set-options', { options });
  const queen = await goAshore(north, 'Nothing casts a shadow here.');
  for (const client of seats) await client.catchUp();
  async function sit(page: Page, who: Client | 'spectator') {
    await page.goto(
      `${host.url}#/${who === 'spectator' ? `watch/${table}/${links.spectator}` : `seat/${table}/${who.key}`}`,
    );
    await stage(page).waitFor();
    return page;
  }
  const [east, west] = seats;
  return { table, links, north, east, west, queen, join, sit };
}

export async function declareBy(client: Client, active: string, resisting: string, goal = 'Borrow her pilot') {
  await client.do('conflict.declare', declaration(active, resisting, goal));
}

/** Locks in "6 5 -". */
export async function lockBy(client: Client, faces: string) {
  await client.catchUp();
  await client.do('conflict.lock', lock(client, faces));
}
