import { runBench } from './modes';
import { colyseus } from './peers/colyseus';

/** A server that stops answering must not hold the run for ever. */
const MOST_MINUTES = 15;

function fail(error: unknown): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

setTimeout(fail, MOST_MINUTES * 60_000, `The benchmark was not over after ${MOST_MINUTES} minutes.`).unref();
// Left to itself, an interrupt would skip the removal of the servers' data.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
await runBench(process.argv.slice(2), colyseus).catch(fail);
