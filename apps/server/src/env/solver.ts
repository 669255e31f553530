import { Worker } from 'node:worker_threads';
import { Unsolved } from '@wine-dark-sea/host';
import { checkPools, nameOfPools, type Pools, type Solution } from '@wine-dark-sea/rules/core';

function startThread(): Worker {
  // The parent's flags may name loaders and inspectors that are not meant for a second thread.
  return new Worker(new URL('./solver-thread.js', import.meta.url), { execArgv: [] });
}

/** Solves one pair of pools at a time on a thread of its own, which starts when first needed, and keeps the answers. */
export class Solver {
  readonly #start: () => Worker;
  readonly #kept = new Map<string, Solution>();
  readonly #asked = new Map<string, Promise<void>>();
  #queue: Promise<unknown> = Promise.resolve();
  #thread: Worker | null = null;

  constructor(start = startThread) {
    this.#start = start;
  }

  solution(pools: Pools): Solution {
    checkPools(pools);
    const name = nameOfPools(pools);
    const kept = this.#kept.get(name);
    if (kept) return kept;
    throw new Unsolved(this.#asked.get(name) ?? this.#enqueue(name, pools));
  }

  #enqueue(name: string, pools: Pools): Promise<void> {
    const solved = this.#queue
      // A thread that dies is replaced, and the new one has one more try.
      .then(() => this.#ask(pools).catch(() => this.#ask(pools)))
      .then(
        (solution) => void this.#kept.set(name, solution),
        (cause) => Promise.reject(new Error(`The solver failed twice on pools of ${name}.`, { cause })),
      )
      .finally(() => this.#asked.delete(name));
    this.#asked.set(name, solved);
    // A failure is for whoever asked. It must neither hold up the queue nor, if nobody waits for it, end the process.
    this.#queue = solved.catch(() => {});
    return solved;
  }

  async #ask(pools: Pools): Promise<Solution> {
    const thread = this.#thread ?? this.#replaceThread();
    const onExit = (code: number) => fail(new Error(`The solver's thread stopped with code ${code}.`));
    let fail: (error: unknown) => void = () => {};
    try {
      return await new Promise<Solution>((resolve, reject) => {
        fail = reject;
        thread.once('message', resolve).once('error', fail).once('exit', onExit);
        // Listening for a message holds the process open again, so this comes after.
        thread.unref();
        thread.postMessage(pools);
      });
    } finally {
      thread.off('error', fail).off('exit', onExit);
    }
  }

  #replaceThread(): Worker {
    const thread = this.#start();
    const forget = () => {
      if (this.#thread === thread) this.#thread = null;
    };
    this.#thread = thread.on('error', forget).on('exit', forget);
    return thread;
  }
}

const shared = new Solver();

/** The answer if it is kept. Otherwise it starts the solving, off this thread, and throws `Unsolved`. */
export function solution(pools: Pools): Solution {
  return shared.solution(pools);
}
