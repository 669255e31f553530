import { expect, test } from 'vitest';
import { frameOf } from '../src/sockets/lanes';
import { Client } from './client';
import { ashore, eventually, passages } from './party';

const roomy = { flags: ['--max-text', '1000000', '--max-commands', '10000'] };

test.each([
  [125, '817d'],
  [126, '817e007e'],
  [65_535, '817effff'],
  [65_536, '817f0000000000010000'],
])('a frame of %i bytes has the header that RFC 6455 gives it', (length, header) => {
  const text = `Ω${'a'.repeat(length - 15)}`;
  const frame = frameOf('news', `"${text}"`);

  expect(frame.subarray(0, -length).toString('hex')).toBe(header);
  expect(frame.subarray(-length).toString()).toBe(`42["news","${text}"]`);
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
