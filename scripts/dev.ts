import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

async function freePort(): Promise<number> {
  const listener = createListener().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const address = listener.address();
  await once(listener.close(), 'close');
  if (typeof address !== 'object' || !address) throw new Error('No port is free.');
  return address.port;
}

// Vite serves the pages and passes the rest to a server that restarts on change. Its voyages are kept in ./data.
const port = await freePort();
const target = `http://127.0.0.1:${port}`;
const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const flags = ['--port', String(port), '--host', '127.0.0.1', '--data', 'data'];
const server = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', 'apps/server/src/cli/main.ts', ...flags],
  {
    stdio: ['ignore', 'inherit', 'inherit'],
  },
);
process.on('exit', () => server.kill());
process.on('SIGINT', () => process.exit());

const vite = await createServer({ server: { proxy: { '/api': { target }, '/socket.io': { target, ws: true } } } });
await vite.listen();
vite.printUrls();
