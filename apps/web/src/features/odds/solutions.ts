import { nameOfPools, type Pools, type Solution, solveInSteps } from '@wine-dark-sea/rules/core';
import { useEffect } from 'react';
import { create } from 'zustand';

/** How long the page's own thread solves before it lets a frame through. */
const SLICE_MS = 8;

const useSolutions = create<Record<string, Solution>>(() => ({}));

/** What is on the screen now. Pools that have been clicked past are never solved. */
const wanted = new Set<Pools>();
let solving = false;

function startWorker(): Worker | null {
  try {
    return new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  } catch {
    return null;
  }
}

let worker = startWorker();
let answer: (solution: Solution | null) => void = () => {};
worker?.addEventListener('message', ({ data }: MessageEvent<Solution>) => answer(data));
worker?.addEventListener('error', (event) => {
  event.preventDefault();
  worker?.terminate();
  worker = null;
  answer(null);
});

function solveInWorker(pools: Pools): Promise<Solution | null> {
  return new Promise((resolve) => {
    answer = resolve;
    if (worker) worker.postMessage(pools);
    else resolve(null);
  });
}

async function solveBetweenFrames(pools: Pools): Promise<Solution> {
  const steps = solveInSteps(pools);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const until = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}

async function solveWanted(): Promise<void> {
  const pools = [...wanted].find((pools) => !useSolutions.getState()[nameOfPools(pools)]);
  if (solving || !pools) return;
  solving = true;
  try {
    useSolutions.setState({ [nameOfPools(pools)]: (await solveInWorker(pools)) ?? (await solveBetweenFrames(pools)) });
  } finally {
    solving = false;
  }
  return solveWanted();
}

/** Best play for these pools, once it has been worked out. */
export function useSolution(pools: Pools | null): Solution | undefined {
  const [active, resisting] = [pools?.active, pools?.resisting];
  useEffect(() => {
    if (active === undefined || resisting === undefined) return;
    const want = { active, resisting };
    wanted.add(want);
    void solveWanted();
    return () => void wanted.delete(want);
  }, [active, resisting]);
  return useSolutions((solutions) => (pools ? solutions[nameOfPools(pools)] : undefined));
}
