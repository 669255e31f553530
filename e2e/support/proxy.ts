import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

/** A reverse proxy on loopback. It keeps every request line and referrer, as a real one's log would. */
export async function startProxy({ prefix = '/', strips = false, websockets = 'pass' } = {}) {
  const proxy = { target: 0, port: 0, log: [], dropsAnswers: false, cut, close };
  const sockets = new Set();

  function forwarded({ url, headers }) {
    proxy.log.push(`${url} ${headers.referer ?? ''}`);
    if (!`${url}/`.startsWith(prefix)) return null;
    return {
      path: strips ? `/${url.slice(prefix.length)}` : url,
      headers: {
        ...headers,
        host: `127.0.0.1:${proxy.target}`,
        'x-forwarded-host': headers.host,
        'x-forwarded-for': '127.0.0.1',
      },
    };
  }

  const server = createServer((incoming, response) => {
    const onward = forwarded(incoming);
    if (!onward) return void response.writeHead(404).end();
    const outgoing = request(
      { ...onward, host: '127.0.0.1', port: proxy.target, method: incoming.method, agent: false },
      (answer) =>
        answer.on('error', () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    response.on('close', () => outgoing.destroy());
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });

  server.on('upgrade', (incoming, socket) => {
    const onward = forwarded(incoming);
    socket.on('error', () => {});
    if (websockets === 'swallow') return;
    if (!onward || websockets === 'refuse') return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const upstream = connect(proxy.target, '127.0.0.1').on('error', () => {});
    const headers = Object.entries(onward.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${onward.path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.on('close', () => upstream.destroy()).pipe(upstream);
    upstream.on('close', () => socket.destroy()).on('data', (data) => proxy.dropsAnswers || socket.write(data));
  });
  server.on('connection', (socket) => sockets.add(socket));

  function cut() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  function close() {
    server.close();
    cut();
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.port = server.address().port;
  return proxy;
}
