import { Client } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, passages } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const roomy = { flags: ['--max-text', '1000000', '--max-commands', '10000'] };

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
