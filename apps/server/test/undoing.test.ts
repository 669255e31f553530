import { need, resolveEdits } from '@wine-dark-sea/rules/core';
import { Client, openFile } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, passages } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const roomy = { flags: ['--max-commands', '10000'] };

test('a take-back and a rewind reach back across checkpoints and a restart', async () => {
  const { host, north, east, queen } = await ashore(roomy);
  const { scores } = need(north.table, 'character', 'odysseus');
  await east.do('story.tell', { text: 'Kept.' });
  await north.do('sheet.correct-score', { character: 'odysseus', fate: 'mortality', score: 2 });
  const correction = north.entries.at(-1).id;
  await north.do('figure.dismiss', { character: queen });
  await east.do('story.tell', { text: 'Rash.' });
  for (let line = 0; line < 450; line++) await north.do('talk.say', { text: `${line}`, as: null, to: null });
  await host.restart();
  for (const client of [north, east]) await client.connect();

  await east.do('undo.take-back', { act: need(east.table, 'act').act });
  expect(passages(resolveEdits(east.entries))).toEqual(['Kept.']);
  await north.do('undo.rewind', { before: correction });
  expect(need(north.table, 'character', 'odysseus').scores).toEqual(scores);
  expect(need(north.table, 'character', queen).present).toBe(true);
  expect(await north.chronicle('chat')).toHaveLength(450);
});

test('a table that came from a file rewinds to its opening, and says that it can go no further', async () => {
  const { host, north, east } = await ashore();
  await east.do('story.tell', { text: 'In the file.' });
  const { key, body } = await openFile(host.url, (await north.save()).text);
  const keeper = await new Client(host.url, body.table, key).connect();
  await keeper.do('story.tell', { text: 'Since.' });

  expect((await keeper.send('undo.rewind', { before: east.entries.at(-1).id })).reason).toContain('opened from a file');
  await keeper.do('undo.rewind', { before: null });
  expect(passages(resolveEdits(keeper.entries))).toEqual(['In the file.']);
});

test('anyone can point at the chart, nothing of it is stored, and the spectators share one allowance', async () => {
  const { host, north, east, spectator, open } = await ashore();
  const other = await open(spectator.key);
  const rows = host.query('SELECT * FROM rows').length;
  const seen = [];
  north.socket.on('point', ({ seat }) => seen.push(seat));
  const point = (client, lon = 12) => client.socket.emitWithAck('point', { spot: { lon, lat: 36 } });

  expect(await point(east, 200)).toEqual({ ok: false, reason: 'That spot is off the chart.' });
  for (let count = 0; count < 10; count++) await point(spectator);
  expect((await point(other)).reason).toContain('a lot of pointing');
  await point(east);
  await eventually(() => seen.length === 11);
  expect([seen[0], seen[10], host.query('SELECT * FROM rows').length]).toEqual([null, east.seat, rows]);
});

test('everyone is told which player is writing, and nothing of it is stored', async () => {
  const { host, east, spectator } = await ashore();
  const rows = host.query('SELECT * FROM rows').length;
  const seen = [];
  spectator.socket.on('writing', (seat) => seen.push(seat));

  expect((await spectator.socket.emitWithAck('writing', {})).reason).toBe('Only a player at this table can do that.');
  expect(await east.socket.emitWithAck('writing', {})).toEqual({ ok: true });
  await eventually(() => seen.length > 0);
  expect([seen, host.query('SELECT * FROM rows').length]).toEqual([[east.seat], rows]);
});
