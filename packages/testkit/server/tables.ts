import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { figuresOf, need } from '@wine-dark-sea/rules/core';
import { onTestFinished, vi } from 'vitest';
import { Client, post } from './client';
import { type HostOptions, hostGame } from './host';
import { keyOf } from './repeatable';

export function scratch() {
  const folder = mkdtempSync(joinPath(tmpdir(), 'wine-dark-sea-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const passages = (entries) => entries.flatMap((entry) => (entry.kind === 'passage' ? entry.text : []));

export const eventually = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 });

export async function hosted(options: HostOptions = {}) {
  const host = await hostGame(options);
  onTestFinished(() => host.close());
  return host;
}

/** North starts a table, East and West join it, and one spectator watches. */
export async function inPort(options: HostOptions = {}) {
  const host = await hosted(options);
  const { table } = (await post(host.url, 'tables', { name: 'North', key: keyOf('North') })).body;
  const open = (key) => new Client(host.url, table, key).connect();
  const north = await open(keyOf('North'));
  async function join(name) {
    await post(host.url, `tables/${table}/seats`, {
      invite: need(north.table, 'links').player,
      name,
      key: keyOf(name),
    });
    return open(keyOf(name));
  }
  const east = await join('East');
  const west = await join('West');
  const spectator = await open(need(north.table, 'links').spectator);
  const everyone = [north, east, west, spectator];
  const catchUp = () =>
    Promise.all(everyone.filter(({ socket }) => socket?.connected).map((client) => client.catchUp()));
  await catchUp();
  return { host, table, open, join, north, east, west, spectator, everyone, catchUp };
}

/** North is GM and holds a heroic Queen. East holds Odysseus. */
export async function ashore(options: HostOptions = {}) {
  const party = await inPort(options);
  const { north } = party;
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('island.landfall', { name: 'Noon', text: '' });
  await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  await party.catchUp();
  return { ...party, queen: figuresOf(north.table)[0].id };
}

export function declaration(active, resisting) {
  return {
    active,
    resisting,
    goal: 'Win the argument',
    stakes: { harm: true, detention: false },
    onMomentum: false,
    combat: false,
  };
}

export async function sayReady(...clients) {
  for (const client of clients) {
    await client.catchUp();
    await client.do('conflict.ready', { conflict: client.live.id, pools: client.live.pools });
  }
}

/** Odysseus (East, four dice) against the Queen (North, three), with the dice rolled. */
export async function placing(faces = { active: '6 5 4', resisting: '3 2 1' }, options: HostOptions = {}) {
  const party = await ashore(options);
  await party.east.do('conflict.declare', declaration('odysseus', party.queen));
  party.host.dice(faces);
  await sayReady(party.east, party.north);
  await party.catchUp();
  return party;
}

/** The arguments that lock in "6 5 -". */
export function lock(client, faces) {
  const [action, result, narration] = faces.split(' ').map((face) => Number(face) || null);
  return { roll: client.live.roll, placement: { action, result, narration } };
}
