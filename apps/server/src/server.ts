import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { DEFAULT_LIMITS } from '@wine-dark-sea/rules/table/scene';
import { Server } from 'socket.io';
import type { Settings } from './cli/settings';
import type { Context } from './context';
import { makeApp } from './http/app';
import { pagesFrom } from './http/pages';
import { codeOf, HostProblem, messageOf } from './problem';
import { type Io, postThrough, serveSockets } from './sockets';
import { Harbour } from './tables/harbour';

const ABSENT_AFTER_MS = 60_000;

/** What only code can choose. No flag or variable reaches these, so a host cannot script the dice. */
export type Parts = Pick<Context, 'store' | 'env' | 'log'> & { pages: string | null; absentAfterMs?: number };

export type Running = { port: number; close(): Promise<void> };

async function listen(http: HttpServer, { port, host }: Settings): Promise<number> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Choose another with --port.`,
      EACCES: `Port ${port} needs more rights than this user has. Choose another with --port.`,
      EADDRNOTAVAIL: `${host} is not an address of this computer. Choose another with --host.`,
    };
    throw new HostProblem(causes[codeOf(error)] ?? `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  const address = http.address();
  return typeof address === 'object' && address ? address.port : port;
}

export async function startServer(settings: Settings, parts: Parts): Promise<Running> {
  const pages = pagesFrom(parts.pages);
  const context: Context = {
    absentAfterMs: ABSENT_AFTER_MS,
    ...parts,
    limits: DEFAULT_LIMITS,
    publicUrl: null,
    build: pages.build,
  };
  const io: Io = new Server({ serveClient: false, pingInterval: 10_000, pingTimeout: 10_000 });
  const harbour = new Harbour(context, postThrough(io));
  const http = createServer(makeApp(harbour, context, pages));
  io.attach(http);
  serveSockets(io, harbour, context);

  return {
    port: await listen(http, settings),
    async close() {
      await harbour.close();
      const closed = io.close();
      http.closeAllConnections();
      await closed;
      await parts.store.close();
    },
  };
}
