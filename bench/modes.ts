import { parseArgs } from 'node:util';
import { durableCluster } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { firstScreenKb } from '../scripts/build/first-screen';
import { boardgame } from './boardgame';
import { type Contender, type Flags, withServer } from './child';
import { crewOf, type Sheet } from './crew';
import { capacity, idle, spectators } from './crowds';
import { files } from './files';
import { FLOOR } from './floor';
import { leave, median, pace, saturate, seatTables, TABLES } from './load';
import { longVoyageCost } from './long-voyage';
import { OURS, Voyage } from './ours';
import { measurePhone } from './phone';
import { percent, printHardware, printTable } from './report';
import { severalServers } from './several-servers';
import { type Field, measureTargets } from './targets';

const OPTIONS = {
  quick: { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
  only: { type: 'string' },
  node: { type: 'string', multiple: true },
  seconds: { type: 'string', default: '8' },
  paced: { type: 'boolean', default: false },
  postgres: { type: 'boolean', default: false },
} as const;

const MOST_SECONDS = 120;
const ON_EITHER_STORE = ['ours', 'capacity', 'spectators', 'idle', 'long-voyage'];

/** One server by itself, for profiling. */
function alone(contender: Contender, flags: Flags, seconds: number, paced: boolean): Promise<void> {
  return withServer(contender, flags, async (child) => {
    const parties = await seatTables(contender, child, TABLES);
    await saturate(child, parties, 3);
    const phase = await (paced ? pace(child, parties, 200, seconds) : saturate(child, parties, seconds));
    leave(parties);
    printTable([
      {
        Server: contender.name,
        'Commands/s': phase.perSecond,
        'CPU a command, µs': phase.cpuEach,
        'Bytes a command': phase.bytesEach,
        'p50, ms': median(phase.latencies),
        'Server busy': percent(phase.serverBusy),
        'Load busy': percent(phase.loadBusy),
      },
    ]);
  });
}

function realCrew(): Promise<Sheet[]> {
  return withServer(OURS, {}, async ({ port }) => {
    const { party, table } = await new Voyage(port).found();
    party.leave();
    return crewOf(table);
  });
}

/** Colyseus is handed in, so that everything here can be checked without the peers installed. */
export async function runBench(args: string[], colyseus: (crew: Sheet[]) => Contender): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const flags: Flags = { node: values.node };
  const seconds = Number(values.seconds);
  if (!(seconds > 0 && seconds <= MOST_SECONDS))
    throw new Error(`--seconds must be over 0, and ${MOST_SECONDS} at most.`);
  const solo = (contender: Contender) => alone(contender, flags, seconds, values.paced);

  async function everything(): Promise<void> {
    const crew = await realCrew();
    const field: Field = { ours: OURS, floor: FLOOR, colyseus: colyseus(crew), boardgame: boardgame(crew) };
    const figures = await measureTargets(field, values.quick, flags);
    if (values.json) console.log(JSON.stringify(figures));
  }

  const modes = new Map<string, () => unknown>([
    ['ours', () => solo(OURS)],
    ['floor', () => solo(FLOOR)],
    ['colyseus', async () => solo(colyseus(await realCrew()))],
    ['boardgame.io', async () => solo(boardgame(await realCrew()))],
    ['long-voyage', () => longVoyageCost(15, flags)],
    [
      'first-screen',
      () => console.log(`The first screen needs ${firstScreenKb('dist/web').toFixed(1)} kB of gzipped JavaScript.`),
    ],
    ['capacity', () => capacity(flags)],
    ['spectators', () => spectators(flags)],
    ['idle', () => idle(flags)],
    ['files', () => files(flags)],
    ['browser', measurePhone],
    ['servers', () => severalServers(flags)],
  ]);
  const mode = values.only === undefined ? everything : modes.get(values.only);
  if (!mode) throw new Error(`--only must be one of ${[...modes.keys()].join(', ')}.`);
  if (values.postgres && !ON_EITHER_STORE.includes(values.only ?? ''))
    throw new Error(`--postgres needs --only with one of ${ON_EITHER_STORE.join(', ')}.`);
  printHardware();
  const cluster = values.postgres || values.only === 'servers' ? await durableCluster() : null;
  if (cluster) {
    flags.env = { WDS_DATABASE_URL: cluster.url };
    process.on('exit', cluster.remove);
  }
  try {
    await mode();
  } finally {
    await cluster?.remove();
  }
}
