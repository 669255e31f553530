import type { Page } from '@playwright/test';
import { need } from '@wine-dark-sea/rules/core';
import type { Client } from '@wine-dark-sea/testkit/server/client';
import type { Host } from '@wine-dark-sea/testkit/server/host';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { declareBy, lockBy, tableAshore } from './seated';

/** A table ashore at Noon, with whole stretches of play, for tests of those who read and watch. */
export async function playedAshore(host: Host) {
  const { table, links, north, east, queen } = await tableAshore(host);
  const declare = (goal: string) => declareBy(east, 'odysseus', queen, goal);

  async function roll() {
    host.dice({ active: '6 5 4', resisting: '3 2 1' });
    await sayReady(east, north);
  }

  /** Once both have, Odysseus wins every slot. */
  const lock = (client: Client) => lockBy(client, client === east ? '6 5 4' : '3 2 1');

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
  return { table, links, north, east, declare, roll, lock, win, sailTo, open };
}
