import { randomBytes } from 'node:crypto';
import { need } from '@wine-dark-sea/rules/core';
import { inject, onTestFinished, test } from 'vitest';
import { Client, newKey, post } from './client';
import type { HostOptions } from './host';
import { ask } from './postgres-cluster';
import { eventually, hosted } from './tables';

const cluster = inject('postgres');

export const hasPostgres = cluster !== null;

export const withPostgres = test.skipIf(!hasPostgres);

/** The address of a new, empty database. It goes when the cluster does. */
export async function newDatabase(options = ''): Promise<string> {
  const name = `sea_${randomBytes(6).toString('hex')}`;
  await ask(cluster, `CREATE DATABASE ${name} ${options}`);
  return new URL(name, cluster).href;
}

let own: Promise<string> | undefined;

/** This worker's database, emptied. A new one for each test would be some 300 files to copy and then to delete. */
export async function emptyDatabase(): Promise<string> {
  own ??= newDatabase();
  await ask(await own, 'DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  return own;
}

/** Cuts every connection to one database, and lets none in until the function that it returns is called. */
export async function cutOff(url: string) {
  const name = new URL(url).pathname.slice(1);
  await ask(cluster, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await ask(cluster, 'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1', name);
  const restore = async () => void (await ask(cluster, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`));
  onTestFinished(restore);
  return restore;
}

/** North, the keeper, is at one server. East and a spectator are at the other. */
export async function apart(both: HostOptions = {}, second: HostOptions = {}) {
  const database = both.database ?? (await emptyDatabase());
  const [a, b] = await Promise.all([hosted({ database, ...both }), hosted({ database, ...both, ...second })]);
  const [northKey, eastKey] = [newKey(), newKey()];
  const { table } = (await post(a.url, 'tables', { name: 'North', key: northKey })).body;
  const open = (host, key) => new Client(host.url, table, key).connect();
  const north = await open(a, northKey);
  const links = need(north.table, 'links');
  await post(b.url, `tables/${table}/seats`, { invite: links.player, name: 'East', key: eastKey });
  const [east, spectator] = [await open(b, eastKey), await open(b, links.spectator)];
  await eventually(() => north.view.company.presence[east.seat] === 'here' && north.view.company.watching === 1);
  return { database, a, b, table, links, open, north, east, spectator };
}

/** All the JSON that a database holds. */
export async function textOf(database: string): Promise<string> {
  const query =
    'SELECT changes FROM rows UNION ALL SELECT records FROM checkpoints UNION ALL SELECT entry FROM entries';
  return JSON.stringify(await ask(database, query));
}
