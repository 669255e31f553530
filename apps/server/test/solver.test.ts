import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Unsolved } from '@wine-dark-sea/host';
import { type Pools, solve } from '@wine-dark-sea/rules/core';
import { expect, onTestFinished, test } from 'vitest';
import { Solver, solution } from '../src/env/solver';

const HEROES = { active: 4, resisting: 3 };
const GODS = { active: 5, resisting: 5 };

const built = () => new Worker('./dist/server/solver-thread.js', { execArgv: [] });
const dying = (how: string) => () =>
  new Worker(`require('node:worker_threads').parentPort.on('message', () => { ${how} })`, { eval: true, execArgv: [] });

function waitFor(solver: Pick<Solver, 'solution'>, pools: Pools): Promise<unknown> {
  try {
    solver.solution(pools);
  } catch (error) {
    if (error instanceof Unsolved) return error.solved;
    throw error;
  }
  throw new Error('It was solved already.');
}

/** A solver whose threads come from these, in turn. */
function solverWith(...starts: (() => Worker)[]) {
  const threads: Worker[] = [];
  onTestFinished(async () => void (await Promise.all(threads.map((thread) => thread.terminate()))));
  const solver = new Solver(() => {
    threads.push(starts[threads.length]());
    return threads[threads.length - 1];
  });
  return { solver, threads };
}

test('pools are solved on another thread, and the answer is kept', async () => {
  // Test files share the server's one solver, so these are pools that no other plays with.
  const pools = { active: 37, resisting: 29 };
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  await waitFor({ solution }, pools);
  expect(turned).toBe(true);
  expect(solution(pools)).toEqual(solve(pools));
  expect(solution(pools)).toBe(solution(pools));
});

test('tables that ask at once share one built thread, and each gets its own answer', async () => {
  const { solver, threads } = solverWith(built);
  const waits = [HEROES, GODS, HEROES].map((pools) => waitFor(solver, pools));
  expect(waits[2]).toBe(waits[0]);
  await Promise.all(waits);
  expect([solver.solution(HEROES), solver.solution(GODS)]).toEqual([solve(HEROES), solve(GODS)]);
  expect(threads).toHaveLength(1);
});

test.each(['throw new Error("Sunk")', 'process.exit(3)'])('a thread that dies by %s is replaced', async (how) => {
  const { solver } = solverWith(dying(how), built);
  await waitFor(solver, HEROES);
  expect(solver.solution(HEROES).pools).toEqual(HEROES);
});

test('a thread that dies while idle is replaced', async () => {
  const { solver, threads } = solverWith(built, built);
  await waitFor(solver, HEROES);
  await Promise.all([once(threads[0], 'exit'), threads[0].terminate()]);
  await waitFor(solver, GODS);
  expect(solver.solution(GODS).pools).toEqual(GODS);
});

test('two deaths fail that request alone, and it can be made again', async () => {
  const { solver } = solverWith(dying('process.exit(1)'), dying('process.exit(1)'), built);
  const [first, second] = [waitFor(solver, HEROES), waitFor(solver, GODS)];
  await expect(first).rejects.toThrow('The solver failed twice on pools of 4 against 3.');
  await Promise.all([second, waitFor(solver, HEROES)]);
  expect(solver.solution(HEROES).pools).toEqual(HEROES);
});

test('impossible pools are refused without a thread', () => {
  const { solver, threads } = solverWith();
  expect(() => solver.solution({ active: 0, resisting: 3 })).toThrow('from 1 to 40, not 0');
  expect(threads).toEqual([]);
});

test('the thread runs under tsx, and does not keep the process alive', () => {
  const script = `
    const { solution } = await import('./apps/server/src/env/solver.ts');
    const pools = { active: 3, resisting: 1 };
    const alive = setInterval(() => {}, 1000);
    try { solution(pools); } catch ({ solved }) { await solved; }
    clearInterval(alive);
    console.log(JSON.stringify(solution(pools).pools));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8', timeout: 60_000 })).toBe(
    '{"active":3,"resisting":1}\n',
  );
});
