import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { need } from '@wine-dark-sea/rules/core';
import { onTestFinished, vi } from 'vitest';
import { type HostOptions, hostGame } from './host';
import { keyOf } from './repeatable';
import { declaration, goAshore, sayReady, startTable } from './steps';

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
  const { table, open, join, north } = await startTable(host, keyOf);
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
  const queen = await goAshore(party.north);
  await party.catchUp();
  return { ...party, queen };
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
