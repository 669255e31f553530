import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { PushMessage } from '@wine-dark-sea/protocol/http';
import { decrypt } from 'http_ece';

type Received = { path: string; headers: IncomingHttpHeaders; body: Buffer };
type Reply = 'stall' | 'hang up' | { status: number; headers?: Record<string, string> };

/** Stands in for a push service or a chat service, on loopback. It answers with `replies` in turn, and then with 201. */
export async function alertService() {
  const received: Received[] = [];
  const replies: Reply[] = [];
  const server = createServer(async (request, response) => {
    received.push({ path: request.url ?? '', headers: request.headers, body: await buffer(request) });
    const reply = replies.shift() ?? { status: 201 };
    if (reply === 'hang up') request.socket.destroy();
    else if (reply !== 'stall') response.writeHead(reply.status, reply.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  const origin = `http://127.0.0.1:${typeof address === 'object' && address?.port}`;

  /** A browser's subscription, and what has been pushed to it. */
  function device(name: string) {
    const [privateKey, auth] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
    const p256dh = privateKey.generateKeys('base64url');
    return {
      subscription: { endpoint: `${origin}/push/${name}`, expirationTime: null, keys: { p256dh, auth } },
      messages: (): PushMessage[] =>
        received
          .filter(({ path }) => path === `/push/${name}`)
          .map(({ body }) => JSON.parse(String(decrypt(body, { version: 'aes128gcm', privateKey, authSecret: auth })))),
    };
  }

  return { origin, received, replies, device, close: () => server.close().closeAllConnections() };
}
