import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, passages } from '@wine-dark-sea/testkit/server/tables';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { frameOf, requestIn } from '../src/transport/sockets/frames';
import { Lane } from '../src/transport/sockets/lanes';

const roomy = { flags: ['--max-text', '1000000', '--max-commands', '10000'] };

test.each([
  [125, '817d'],
  [126, '817e007e'],
  [65_535, '817effff'],
  [65_536, '817f0000000000010000'],
])('a frame of %i bytes has the header that RFC 6455 gives it', (length, header) => {
  const text = `Ω${'a'.repeat(length - 2)}`;
  const frame = frameOf(text);

  expect(frame.subarray(0, -length).toString('hex')).toBe(header);
  expect(frame.subarray(-length).toString()).toBe(text);
});

test('only a request in its usual form is taken from Socket.IO', () => {
  expect(requestIn('4217["page",{"a":"Ω"}]')).toEqual({ number: '17', event: 'page', message: { a: 'Ω' } });
  expect(requestIn('420["command",null]')).toEqual({ number: '0', event: 'command', message: null });
  const others = [
    '3',
    '41',
    '42["command",1]',
    '421["command"]',
    '421["command",1,2]',
    '421["other",1]',
    '421["command",',
    '4201["command",1]',
    '42/other,1["command",1]',
    '451-1["command",1]',
    `42${'9'.repeat(16)}["command",1]`,
  ];
  expect(others.filter(requestIn)).toEqual([]);
});

/** Bare Socket.IO, with a lane on each connection and no handler of its own. */
async function bare(respond) {
  const http = createServer();
  const server = new Server(http);
  onTestFinished(() => server.close());
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return async () => {
    const client = io(`http://127.0.0.1:${http.address().port}`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    onTestFinished(() => client.disconnect());
    const heard = [];
    client.onAny((event) => heard.push(event));
    const [socket] = await once(server, 'connection');
    const lane = new Lane(null, socket, respond);
    return { client, socket, heard, tell: (event) => lane.send({ json: `["${event}"]`, frame: null }) };
  };
}

test('a lane answers by itself, and keeps its place among what Socket.IO sends', async () => {
  const connect = await bare(async ({ message }) => {
    one.tell('held');
    one.socket.emit('first');
    one.socket.emit('queued');
    one.tell('last');
    return { ok: true, message };
  });
  const one = await connect();
  expect(await one.client.emitWithAck('command', 7)).toEqual({ ok: true, message: 7 });
  expect(one.heard).toEqual(['held', 'first', 'queued', 'last']);
});

test('news does not wait for a slow answer', async () => {
  const connect = await bare(() => {
    one.tell('news');
    return new Promise(() => {});
  });
  const one = await connect();
  one.client.emit('command', 1, () => {});
  await eventually(() => one.heard.length > 0);
  expect(one.heard).toEqual(['news']);
});

test('what is meant for a connection that has closed never reaches the next to get its descriptor', async () => {
  const connect = await bare(async () => ({ ok: true }));
  const gone = await connect();
  gone.tell('hello');
  const stream = gone.socket.request.socket;
  // Socket.IO is kept from hearing of it, so that only the lane's own care is tested.
  for (const event of ['close', 'end', 'error']) stream.removeAllListeners(event);
  stream.destroy();
  const next = await connect();
  gone.tell('secret');
  expect(await next.client.emitWithAck('command', 1)).toEqual({ ok: true });
  expect([gone.socket.connected, next.heard]).toEqual([true, []]);
  stream.emit('close');
});

test('a websocket, a polling client and one that has upgraded hear the same news, in order', async () => {
  const { host, table, east, spectator } = await ashore(roomy);
  const others = await Promise.all(
    [['polling'], ['polling', 'websocket']].map((transports) =>
      new Client(host.url, table, spectator.key).connect({ transports, upgrade: transports.length > 1 }),
    ),
  );
  await eventually(() => others[1].socket.io.engine.transport.name === 'websocket');
  const texts = [1, 200, 70_000, 3].map((length) => '🌊'.repeat(length));
  await Promise.all(texts.map((text) => east.do('story.tell', { text })));

  for (const client of [east, spectator, ...others]) {
    await client.catchUp();
    expect(passages(client.entries)).toEqual(texts);
  }
});

test('a client that pauses hears everything, whole and in order, when it reads again', async () => {
  const { east, spectator } = await ashore(roomy);
  const { ws } = spectator.socket.io.engine.transport;
  ws.pause();
  const texts = [...'abcdefghijklmn'].map((letter, at) => letter.repeat(at % 2 ? 5 : 1_000_000));
  for (const text of texts) await east.do('story.tell', { text });
  ws.resume();
  await spectator.catchUp();
  expect(passages(spectator.entries)).toEqual(texts);
});

test('a client that stops reading is dropped, and the others play on', async () => {
  const { north, east, west, spectator } = await ashore(roomy);
  west.disconnect();
  spectator.socket.io.engine.transport.ws.pause();

  for (let sent = 0; north.view.company.watching > 0; sent++) {
    expect(sent).toBeLessThan(60);
    await east.do('story.tell', { text: 'a'.repeat(1_000_000) });
  }
  spectator.socket.io.engine.transport.ws.terminate();
  await north.do('story.tell', { text: 'Still here.' });
});
