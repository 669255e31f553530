// Preloaded into each server, so that it can be measured without being changed.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const send = process.send?.bind(process);
  // Colyseus brings PM2's agent, which would take the channel for its own and spend time reporting on it.
  process.send = undefined;
  process.on('message', (question) => {
    // The second pass frees what the first one's finalisers let go.
    if (question === 'collect') for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
    const { user, system } = process.cpuUsage();
    const { heapUsed, external, rss } = process.memoryUsage();
    send?.({ cpu: user + system, held: heapUsed + external, rss, peak: 1024 * process.resourceUsage().maxRSS });
  });
  // A server never outlives its benchmark, and a profile is written only on an orderly exit.
  process.on('disconnect', () => process.exit());
}
