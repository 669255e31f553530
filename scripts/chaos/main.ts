import { parseArgs } from 'node:util';
import { type Figures, faultsOf, runChaos } from './run';

const LABELS: Record<keyof Figures, string> = {
  tables: 'Tables played',
  kills: 'Times a server was killed with SIGKILL',
  restarts: 'Times PostgreSQL was restarted',
  acknowledged: 'Commands acknowledged',
  refused: 'Commands refused, having lost a race',
  sentTwice: 'Commands sent twice at once',
  resent: 'Commands resent after a lost answer',
  drops: 'Sockets dropped in mid-command',
  reveals: 'Conflicts revealed',
  views: 'Clients compared with the database',
  lost: 'Acknowledged commands lost',
  doubled: 'Commands doubled',
  unacknowledged: 'Commands stored, yet refused',
  wrongViews: 'Clients with a wrong view',
  deadlines: 'Deadlines missed, and acted on',
  deadlinesLost: 'Tables whose deadline was lost',
  deadlinesDoubled: 'Deadlines fired twice',
  serverErrors: 'Errors in the server’s log',
};

const option = (usual: number) => ({ type: 'string', default: String(usual) }) as const;
const { values } = parseArgs({
  options: {
    seed: option(1),
    tables: option(36),
    kills: option(50),
    seconds: { type: 'string' },
    postgres: { type: 'boolean', default: false },
  },
});
const plan = {
  seed: Number(values.seed),
  tables: Number(values.tables),
  kills: Number(values.kills),
  seconds: Number(values.seconds ?? Math.max(600, 10 * Number(values.kills))),
};
if (!Object.values(plan).every((value) => Number.isInteger(value) && value > 0)) {
  console.error('--seed, --tables, --kills and --seconds each take a whole number above 0.');
  process.exit(1);
}

const began = performance.now();
const figures = await runChaos({ ...plan, postgres: values.postgres });
console.log(`Seed ${plan.seed}, ${plan.tables} tables at a time, ${Math.round((performance.now() - began) / 1000)} s`);
const shown: Record<string, number> = figures;
for (const [key, label] of Object.entries(LABELS)) console.log(`${String(shown[key]).padStart(8)}  ${label}`);
const faults = faultsOf(figures);
console.log(faults.length ? `Failed. ${faults.join('; ')}` : 'Passed.');
process.exit(faults.length ? 1 : 0);
