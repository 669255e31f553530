import type { Server } from 'node:net';

/** Tells the benchmark where a server is listening. */
export function announce(server: Server): void {
  const address = server.address();
  if (typeof address !== 'object' || address?.address !== '127.0.0.1') throw new Error('It must be on loopback.');
  console.log(`http://127.0.0.1:${address.port}/`);
}
