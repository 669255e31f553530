import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '@wine-dark-sea/testkit/rules/moves';
import { audit, type Findings } from './audit';
import { Crew, type Weather } from './crew';
import { setStage } from './stage';

/** With `postgres` there are two servers, and the database is restarted once for every two kills. */
export type Plan = { seed: number; tables: number; kills: number; seconds: number; postgres: boolean };

export type Figures = Findings &
  Weather['counts'] & { tables: number; kills: number; restarts: number; serverErrors: number };

/** Acknowledged commands for each table: between two kills, on average, and after the last. */
const BETWEEN_KILLS = 6;
const AFTER_LAST_KILL = 20;

/** How long the last rows may take to reach the clients of the other server. */
const SETTLING_MS = 5000;

/** Plays random voyages against the built server on loopback, killing it again and again, and then audits its database. */
export async function runChaos(plan: Plan): Promise<Figures> {
  const stage = await setStage(plan.postgres);
  const over = new AbortController();
  const deadline = AbortSignal.any([over.signal, AbortSignal.timeout(plan.seconds * 1000)]);
  setMaxListeners(0, deadline);
  const crews: Crew[] = [];

  try {
    const urls = await stage.urls();
    const counts = { acknowledged: 0, refused: 0, sentTwice: 0, resent: 0, drops: 0 };
    let [kills, restarts, playing] = [0, 0, true];

    async function sail(slot: number, neglected: boolean): Promise<void> {
      const weather = { urls, counts, deadline, pick: seeded(plan.seed + 1 + slot) };
      while (playing) {
        const crew = new Crew(weather);
        crews.push(crew);
        await crew.gather();
        while (playing && !crew.ended) await (neglected ? crew.neglect() : crew.play());
      }
    }

    async function storm(): Promise<void> {
      const pick = seeded(plan.seed);
      async function after(commands: number) {
        const target = counts.acknowledged + commands;
        while (counts.acknowledged < target) await sleep(2, null, { signal: deadline });
      }
      async function theWorstMoment() {
        await after(1 + pick(2 * BETWEEN_KILLS * plan.tables));
        const isRipe = (crew: Crew) => !plan.postgres || (crew.inConflict && crew.isSplit);
        while (!crews.some(isRipe)) await sleep(2, null, { signal: deadline });
      }
      while (kills < plan.kills) {
        for (const [index, url] of urls.slice(0, plan.kills - kills).entries()) {
          await theWorstMoment();
          await stage.killAndRestart(index, url);
          kills++;
        }
        if (!plan.postgres) continue;
        await theWorstMoment();
        await stage.restartDatabase(restarts++ % 2 === 1);
      }
      // A calm spell, so that the views which are audited were built from news and not only from a fresh start.
      await after(AFTER_LAST_KILL * plan.tables);
      while (!crews.some((crew) => crew.hasRevealed)) await sleep(2, null, { signal: deadline });
      playing = false;
    }

    // For every four tables that are played, one more is left to its deadlines.
    const slots = Array.from({ length: Math.ceil(1.25 * plan.tables) }, (_, slot) => sail(slot, slot >= plan.tables));
    await Promise.all([storm(), ...slots]);

    const findings: Findings[] = [];
    // A drop that was set off by the last command may still be on its way.
    await sleep(10);
    const settled = performance.now() + (plan.postgres ? SETTLING_MS : 0);
    for (const crew of crews) {
      await crew.reconnect();
      let found = await audit(stage.select, crew);
      while (found.wrongViews && performance.now() < settled) found = await audit(stage.select, crew);
      findings.push(found);
    }
    const errors = await stage.errors();
    for (const line of errors.slice(0, 5)) console.error(line);
    const sum = (key: keyof Findings) => findings.reduce((total, found) => total + found[key], 0);
    return {
      tables: crews.length,
      kills,
      restarts,
      ...counts,
      reveals: sum('reveals'),
      views: sum('views'),
      lost: sum('lost'),
      doubled: sum('doubled'),
      unacknowledged: sum('unacknowledged'),
      wrongViews: sum('wrongViews'),
      deadlines: sum('deadlines'),
      deadlinesLost: sum('deadlinesLost'),
      deadlinesDoubled: sum('deadlinesDoubled'),
      serverErrors: errors.length,
    };
  } catch (error) {
    throw deadline.aborted ? new Error(`The run did not finish within ${plan.seconds} seconds.`) : error;
  } finally {
    over.abort();
    for (const { clients } of crews) for (const client of clients) client.disconnect();
    await stage.strike();
  }
}

/** Why a run does not pass: something went wrong, or too little happened for that to mean anything. */
export function faultsOf(figures: Figures): string[] {
  const harms = [
    'lost',
    'doubled',
    'unacknowledged',
    'wrongViews',
    'deadlinesLost',
    'deadlinesDoubled',
    'serverErrors',
  ] as const;
  const work = ['kills', 'acknowledged', 'sentTwice', 'resent', 'drops', 'reveals', 'views', 'deadlines'] as const;
  return [
    ...harms.filter((harm) => figures[harm] !== 0).map((harm) => `${harm}: ${figures[harm]}`),
    ...work.filter((kind) => figures[kind] === 0).map((kind) => `no real work: ${kind} is 0`),
  ];
}
