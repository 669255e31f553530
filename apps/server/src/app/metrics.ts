import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '@wine-dark-sea/host';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const PATIENCE_MS = 4000;
const COMMIT_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Figures for Prometheus. They are totals for the process: no label names a table or a player. */
export class Metrics {
  readonly #registry = new Registry();

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  /** The same store, with its commits counted and timed. */
  watch(store: Store): Store {
    const registers = [this.#registry];
    const rows = new Counter({
      name: 'wds_rows_total',
      help: 'Rows offered to the store: stored, taken by a rival or a resend, or failed.',
      labelNames: ['outcome'],
      registers,
    });
    for (const outcome of ['stored', 'taken', 'failed']) rows.inc({ outcome }, 0);
    const seconds = new Histogram({
      name: 'wds_commit_seconds',
      help: 'How long a row waited for the store.',
      buckets: COMMIT_SECONDS,
      registers,
    });
    return {
      ...store,
      async append(row) {
        const stop = seconds.startTimer();
        let outcome = 'failed';
        try {
          const result = await store.append(row);
          outcome = result === 'taken' ? result : 'stored';
          return result;
        } finally {
          stop();
          rows.inc({ outcome });
        }
      },
    };
  }

  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    // A figure that cannot be read just now keeps its last value, so that an outage does not hide the others.
    const collect = () =>
      Promise.race([read(), sleep(PATIENCE_MS, null, { ref: false })]).then(
        (value) => void (value === null || gauge.set(value)),
        () => {},
      );
    const gauge: Gauge = new Gauge({ name, help, registers: [this.#registry], collect });
  }

  counter(name: string, help: string, read: () => number): void {
    function collect(): void {
      counter.reset();
      counter.inc(read());
    }
    const counter: Counter = new Counter({ name, help, registers: [this.#registry], collect });
  }

  /** A server of their own, so that no proxy in front of the game can expose them. */
  server(): Server {
    return createServer(({ url }, response) => {
      if (url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end('The metrics are at /metrics.\n');
      this.#registry.metrics().then(
        (text) => response.writeHead(200, { 'Content-Type': this.#registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    });
  }
}
