import { freePort } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { type Child, type Flags, start } from './child';
import { leave, median, pace, saturate, seatTables } from './load';
import { OURS } from './ours';
import type { Party } from './party';
import { printTable, progress } from './report';

const TABLES_EACH = 25;
const PACE_EACH = 100;
const SECONDS = 8;

type Server = { child: Child; parties: Party[]; notices(): Promise<number> };

async function addServer(flags: Flags): Promise<Server> {
  const port = await freePort();
  const child = await start(OURS, { ...flags, server: ['--metrics-port', String(port)] });
  async function notices(): Promise<number> {
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    return Number(/^wds_notices_total (\d+)/m.exec(metrics)?.[1]);
  }
  const parties = await seatTables(OURS, child, TABLES_EACH);
  await saturate(child, parties, 2);
  return { child, parties, notices };
}

/** Each process has the same load, at tables of its own, on one database. */
export async function severalServers(flags: Flags): Promise<void> {
  const servers: Server[] = [];
  const rows = [];
  try {
    for (const count of [1, 2, 4]) {
      progress(`${count} at once`);
      while (servers.length < count) servers.push(await addServer(flags));
      const paced = await Promise.all(
        servers.map(async ({ child, parties, notices }) => {
          const before = await notices();
          const { latencies } = await pace(child, parties, PACE_EACH, SECONDS);
          return { latencies, notices: ((await notices()) - before) / SECONDS };
        }),
      );
      const saturated = await Promise.all(servers.map(({ child, parties }) => saturate(child, parties, SECONDS / 2)));
      rows.push({
        Processes: count,
        'Commands/s in all': count * PACE_EACH,
        'Notices/s at the busiest': Math.max(...paced.map(({ notices }) => notices)),
        'p50, ms': median(paced.flatMap(({ latencies }) => latencies)),
        'Saturated, /s in all': saturated.reduce((sum, { perSecond }) => sum + perSecond, 0),
      });
    }
  } finally {
    for (const { parties } of servers) leave(parties);
    await Promise.all(servers.map(({ child }) => child.stop()));
  }
  printTable(rows);
}
