import { type Child, type Contender, type Flags, start } from './child';
import { leave, median, type Phase, pace, playWhile, quantile, saturate, seatTables, TABLES } from './load';
import type { Party } from './party';
import { percent, printTable, progress } from './report';

const PACE = 200;
const WARMING_TABLES = 10;
const ENTRIES = 10;
/** A little more than a conflict, so that the hundred tables between them give each command its share. */
const COMMANDS_FOR_BYTES = 10;

/** In seconds. Many short runs share a shared machine's slow spells more evenly than a few long ones. */
export type Lengths = { runs: number; warming: number; saturated: number; paced: number };

type Standing = { perSecond: number; cpu: number; p50: number; bytes: number; memory: number };

type Lane = {
  contender: Contender;
  child: Child;
  parties: Party[];
  memory: number;
  bytes: number;
  saturated: Phase[];
  paced: Phase[];
};

/** Warms a server up, and takes the figures that are counts and not timings. */
async function prepare(contender: Contender, child: Child, { warming }: Lengths): Promise<Lane> {
  // These stay connected until the second weighing, so that only the hundred tables differ from the first.
  const first = await seatTables(contender, child, WARMING_TABLES);
  await saturate(child, first, warming);
  const before = await child.weigh();
  const parties = await seatTables(contender, child, TABLES);
  await playWhile(child, parties, ({ entries }) => entries < ENTRIES);
  const memory = ((await child.weigh()).held - before.held) / TABLES;
  leave(first);
  const { bytesEach } = await playWhile(child, parties, (_, played) => played < COMMANDS_FOR_BYTES);
  if (!contender.tires) await saturate(child, parties, warming);
  return { contender, child, parties, memory, bytes: bytesEach, saturated: [], paced: [] };
}

async function run(lane: Lane, lengths: Lengths): Promise<void> {
  const { contender, child } = lane;
  if (contender.tires) {
    leave(lane.parties);
    lane.parties = await seatTables(contender, child, TABLES);
  }
  lane.saturated.push(await saturate(child, lane.parties, lengths.saturated));
  lane.paced.push(await pace(child, lane.parties, PACE, lengths.paced));
}

function standingOf({ saturated, paced, bytes, memory }: Lane): Standing {
  return {
    perSecond: median(saturated.map(({ perSecond }) => perSecond)),
    cpu: median(saturated.map(({ cpuEach }) => cpuEach)),
    p50: median(paced.map(({ latencies }) => median(latencies))),
    bytes,
    memory,
  };
}

function print(lanes: readonly Lane[]): void {
  printTable(
    lanes.map((lane) => {
      const { p50, perSecond, cpu, bytes, memory } = standingOf(lane);
      return {
        Server: lane.contender.name,
        [`p50 at ${PACE}/s, ms`]: p50,
        'Saturated, /s': perSecond,
        'CPU a command, µs': cpu,
        'Bytes a command': bytes,
        'kB a table': memory / 1000,
      };
    }),
  );
  printTable(
    lanes.map(({ contender, saturated }) => {
      const latencies = saturated.flatMap((phase) => phase.latencies);
      const rates = saturated.map(({ perSecond }) => perSecond);
      return {
        Saturated: contender.name,
        'Slowest run, /s': Math.min(...rates),
        'Fastest run, /s': Math.max(...rates),
        'p99, ms': quantile(latencies, 0.99),
        Samples: latencies.length,
        'Server busy': percent(median(saturated.map(({ serverBusy }) => serverBusy))),
        'Load busy': percent(median(saturated.map(({ loadBusy }) => loadBusy))),
      };
    }),
  );
}

/** The servers all stay up and take turns, so that each is warm and a slow minute falls on them all. */
export async function compare(contenders: readonly Contender[], lengths: Lengths, flags: Flags) {
  const children: Child[] = [];
  const lanes: Lane[] = [];
  try {
    for (const contender of contenders) {
      progress(`Warming up ${contender.name}`);
      const child = await start(contender, flags);
      children.push(child);
      lanes.push(await prepare(contender, child, lengths));
    }
    for (let number = 1; number <= lengths.runs; number++) {
      progress(`Run ${number} of ${lengths.runs}`);
      for (const lane of number % 2 ? lanes : lanes.toReversed()) await run(lane, lengths);
    }
  } finally {
    for (const { parties } of lanes) leave(parties);
    await Promise.all(children.map((child) => child.stop()));
  }
  print(lanes);
  return lanes.map(standingOf);
}
