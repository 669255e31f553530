import { figuresOf, need } from '@wine-dark-sea/rules/core';
import { declaration as anyDeclaration, placed } from '../rules/samples';
import { Client, newKey, post } from './client';

// Steps of play over real sockets, for the server's tests and the browser's.

/** North starts a table, and is its keeper and GM. */
export async function startTable({ url }: { url: string }, keyFor: (name: string) => string = newKey) {
  const key = keyFor('North');
  const { table } = (await post(url, 'tables', { name: 'North', key })).body;
  const open = (key: string) => new Client(url, table, key).connect();
  const north = await open(key);
  async function join(name: string) {
    const key = keyFor(name);
    await post(url, `tables/${table}/seats`, { invite: need(north.table, 'links').player, name, key });
    return open(key);
  }
  return { table, open, join, north };
}

/** Sails with a ready-made crew to Noon. Returns the id of its Queen, who is a hero. */
export async function goAshore(gm: Client, text = '') {
  await gm.do('crew.fill');
  await gm.do('crew.set-sail');
  await gm.do('island.landfall', { name: 'Noon', text });
  await gm.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  return figuresOf(gm.table)[0].id;
}

export function declaration(active: string, resisting: string, goal = 'Win the argument') {
  return { ...anyDeclaration(active, resisting), goal, stakes: { harm: true, detention: false } };
}

export async function sayReady(...clients) {
  for (const client of clients) {
    await client.catchUp();
    await client.do('conflict.ready', { conflict: client.live.id, pools: client.live.pools });
  }
}

/** The arguments that lock in "6 5 -". */
export function lock(client: Client, faces: string) {
  return { roll: client.live.roll, placement: placed(faces) };
}
