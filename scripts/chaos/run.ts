import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../apps/server/src/store/sqlite';
import { launch } from '../../apps/server/test/program';
import { seeded } from '../../packages/rules/test/moves';
import { audit, type Findings } from './audit';
import { Crew, type Weather } from './crew';

export type Plan = { seed: number; tables: number; kills: number; seconds: number };

export type Figures = Findings & Weather['counts'] & { tables: number; kills: number; serverErrors: number };

/** Acknowledged commands for each table: between two kills, on average, and after the last. */
const BETWEEN_KILLS = 6;
const AFTER_LAST_KILL = 20;

/** Plays random voyages against the built server on loopback, killing it again and again, and then audits its database. */
export async function runChaos(plan: Plan): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'wine-dark-sea-chaos-'));
  const start = (port: string) =>
    launch(['--port', port, '--data', folder, '--max-commands', '100000', '--max-new-tables', '100000']);
  let server = start('0');
  const over = new AbortController();
  const deadline = AbortSignal.any([over.signal, AbortSignal.timeout(plan.seconds * 1000)]);
  setMaxListeners(0, deadline);
  const crews: Crew[] = [];

  try {
    const url = await server.address();
    const counts = { acknowledged: 0, refused: 0, sentTwice: 0, resent: 0, drops: 0 };
    let [kills, serverErrors, playing] = [0, 0, true];

    async function sail(berth: number): Promise<void> {
      const weather = { url, counts, deadline, pick: seeded(plan.seed + 1 + berth) };
      while (playing) {
        const crew = new Crew(weather);
        crews.push(crew);
        await crew.gather();
        while (playing && !crew.ended) await crew.play();
      }
    }

    async function kill(): Promise<void> {
      const { err } = await server.stop('SIGKILL');
      serverErrors += err.split('\n').filter((line) => line && !line.includes('"level":"info"')).length;
    }

    async function storm(): Promise<void> {
      const pick = seeded(plan.seed);
      async function after(commands: number) {
        const target = counts.acknowledged + commands;
        while (counts.acknowledged < target) await sleep(2, null, { signal: deadline });
      }
      for (; kills < plan.kills; kills++) {
        await after(1 + pick(2 * BETWEEN_KILLS * plan.tables));
        await kill();
        server = start(new URL(url).port);
        await server.address();
      }
      // A calm spell, so that the views which are audited were built from news and not only from a fresh start.
      await after(AFTER_LAST_KILL * plan.tables);
      playing = false;
    }

    await Promise.all([storm(), ...Array.from({ length: plan.tables }, (_, berth) => sail(berth))]);

    const sql = openDatabase(folder);
    const findings: Findings[] = [];
    // A drop that was set off by the last command may still be on its way.
    await sleep(10);
    for (const crew of crews) {
      await crew.reconnect();
      findings.push(await audit(sql, crew));
    }
    sql.close();
    await kill();
    const sum = (key: keyof Findings) => findings.reduce((total, found) => total + found[key], 0);
    return {
      tables: crews.length,
      kills,
      ...counts,
      reveals: sum('reveals'),
      views: sum('views'),
      lost: sum('lost'),
      doubled: sum('doubled'),
      unacknowledged: sum('unacknowledged'),
      wrongViews: sum('wrongViews'),
      serverErrors,
    };
  } catch (error) {
    throw deadline.aborted ? new Error(`The run did not finish within ${plan.seconds} seconds.`) : error;
  } finally {
    over.abort();
    for (const { clients } of crews) for (const client of clients) client.disconnect();
    await server.stop('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Why a run does not pass: something went wrong, or too little happened for that to mean anything. */
export function faultsOf(figures: Figures): string[] {
  const harms = ['lost', 'doubled', 'unacknowledged', 'wrongViews', 'serverErrors'] as const;
  const work = ['kills', 'acknowledged', 'sentTwice', 'resent', 'drops', 'reveals', 'views'] as const;
  return [
    ...harms.filter((harm) => figures[harm] !== 0).map((harm) => `${harm}: ${figures[harm]}`),
    ...work.filter((kind) => figures[kind] === 0).map((kind) => `no real work: ${kind} is 0`),
  ];
}
