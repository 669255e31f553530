import { execSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Child, type Flags, type Reading, withServer } from './child';
import { leave, median, type Phase, pace, playWhile, quantile, saturate, seatTables } from './load';
import { OURS, Voyage } from './ours';
import { type Party, PLAYERS, SPECTATORS } from './party';
import { figure, percent, printTable, progress } from './report';

const MOST_P99_MS = 100;
const STEP_SECONDS = 10;
/** More tables, as far as a common limit of 20,000 open files allows, and then fewer seconds between each one's commands. */
const STEPS = [
  ...[1000, 2000, 2600, 3200].map((tables) => ({ tables, gap: 5 })),
  ...[3, 2, 1.5, 1].map((gap) => ({ tables: 3200, gap })),
];
const SPARE_FILES = 200;

const AUDIENCE = 500;
const VISITORS = 500;
/** Long enough for the tables to leave, and for their seats' allowances of commands to lapse. */
const LAPSE_MS = 12_000;

function rowOf({ latencies, perSecond, serverBusy, loadBusy }: Phase) {
  return {
    'Commands/s': perSecond,
    'p50, ms': median(latencies),
    'p99, ms': quantile(latencies, 0.99),
    Samples: latencies.length,
    'Server busy': percent(serverBusy),
    'Load busy': percent(loadBusy),
  };
}

function megabytes({ held, rss }: Reading) {
  return { 'Heap and buffers, MB': held / 1e6, 'Resident, MB': rss / 1e6 };
}

async function warmUp(child: Child): Promise<void> {
  const parties = await seatTables(OURS, child, 20);
  await saturate(child, parties, 3);
  leave(parties);
}

/** Node raises its own limit to the hard one. */
function mostOpenFiles(): number {
  return (process.platform !== 'win32' && Number(execSync('ulimit -Hn').toString())) || Number.POSITIVE_INFINITY;
}

/** How many connected tables one process holds. A step that fails does not end the climb, as one stall can fail it. */
export function capacity(flags: Flags): Promise<void> {
  return withServer(OURS, flags, async (child) => {
    await warmUp(child);
    const parties: Party[] = [];
    const rows = [];
    for (const { tables, gap } of STEPS) {
      const files = tables * (PLAYERS + SPECTATORS) + SPARE_FILES;
      if (files > mostOpenFiles()) {
        console.log(`Not tried: ${figure(tables)} tables, which need a limit of ${figure(files)} open files.\n`);
        break;
      }
      progress(`${figure(tables)} tables, every ${gap} s`);
      const added = await seatTables(OURS, child, tables - parties.length);
      // Otherwise every table would be at the same point of its conflict.
      await playWhile(child, added, (party, played) => played < added.indexOf(party) % 8);
      parties.push(...added);
      // Before the step, so that it is not charged with the garbage of seating.
      const memory = megabytes(await child.weigh());
      const phase = await pace(child, parties, tables / gap, STEP_SECONDS);
      rows.push({ Tables: tables, 'Every, s': gap, ...rowOf(phase), ...memory });
    }
    leave(parties);
    printTable(rows);
    const held = rows.findLast((row) => row['p99, ms'] < MOST_P99_MS);
    if (held)
      console.log(`With p99 under ${MOST_P99_MS} ms: ${figure(held.Tables)} tables, every ${held['Every, s']} s.`);
  });
}

export function spectators(flags: Flags): Promise<void> {
  return withServer(OURS, flags, async (child) => {
    await warmUp(child);
    const { party } = await new Voyage(child.port).found(AUDIENCE);
    await saturate(child, [party], 2);
    printTable([
      { [`${AUDIENCE} spectators`]: 'paced', ...rowOf(await pace(child, [party], 20, 15)) },
      { [`${AUDIENCE} spectators`]: 'back to back', ...rowOf(await saturate(child, [party], 5)) },
    ]);
    party.leave();
  });
}

/** Several waves, since what the first leaves behind may be only code and caches. What the rest add is a leak. */
export function idle(flags: Flags): Promise<void> {
  return withServer(OURS, { ...flags, server: ['--idle-seconds', '2'] }, async (child) => {
    const rows = [{ When: 'At the start', ...megabytes(await child.weigh()) }];
    for (const wave of [1, 2, 3, 4]) {
      progress(`Wave ${wave}`);
      const parties = await seatTables(OURS, child, VISITORS);
      await playWhile(child, parties, (_, played) => played < 10);
      rows.push({ When: `Wave ${wave}: ${VISITORS} tables connected`, ...megabytes(await child.weigh()) });
      leave(parties);
      await sleep(LAPSE_MS);
      rows.push({ When: `Wave ${wave}: all have left`, ...megabytes(await child.weigh()) });
    }
    printTable(rows);
  });
}
