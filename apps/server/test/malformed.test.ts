import { readFileSync } from 'node:fs';
import { parseCommand } from '@wine-dark-sea/rules/game';
import { candidateMoves, drawMove, legalMoves, seeded } from '@wine-dark-sea/testkit/rules/moves';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { hosted, placing } from '@wine-dark-sea/testkit/server/tables';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const SEED = 17990;
const ROWS = 'SELECT (SELECT count(*) FROM tables) AS tables, (SELECT count(*) FROM rows) AS rows';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    7,
    1.5,
    1e308,
    '',
    ' ',
    '\0',
    '\ud800',
    '__proto__',
    'constructor',
    'odysseus',
    true,
    [],
    {},
  ),
);

function placesIn(value, path = []) {
  const inner =
    typeof value === 'object' && value ? Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key])) : [];
  return path.length ? [path, ...inner] : inner;
}

/** A copy with one part replaced. `undefined` removes it. */
function spoiled(value, place, replacement) {
  const copy = structuredClone(value);
  const paths = placesIn(copy);
  const path = paths[place % paths.length] ?? ['extra'];
  const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
  if (replacement === undefined && Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
  else parent[path.at(-1)] = replacement;
  return JSON.parse(JSON.stringify(copy));
}

const isClear = ({ ok, reason }) =>
  ok === false && typeof reason === 'string' && !reason.startsWith('Something went wrong');

test('malformed commands are each refused, and change nothing', async () => {
  const { host, east } = await placing(undefined, { env: repeatableEnv(), flags: ['--max-commands', '100000'] });
  const moves = candidateMoves(east.ctx, seeded(SEED));
  const before = host.query(ROWS);
  const spoiledMove = fc
    .tuple(fc.constantFrom(...moves), fc.nat(), junk)
    .map(([{ type, args }, place, replacement]) => ({ id: 'x', type, args: spoiled(args, place, replacement) }))
    .filter(({ type, args }) => parseCommand(type, args).refusal !== null);
  const anything = fc.oneof(junk, fc.uint8Array(), fc.record({ id: junk, type: junk, args: junk }));

  await fc.assert(
    fc.asyncProperty(fc.oneof(spoiledMove, anything), async (message) =>
      isClear(await east.socket.emitWithAck('command', message)),
    ),
    { seed: SEED, numRuns: 1500 },
  );
  expect(host.query(ROWS)).toEqual(before);
});

test('malformed frames, handshakes and requests never stop the server, and change nothing', async () => {
  const { host, table, east, north } = await placing(undefined, {
    flags: ['--max-new-tables', '100000', '--max-tabs', '1000'],
  });
  const before = host.query(ROWS);
  const prefix = fc.constantFrom(
    '',
    '0',
    '2',
    '21',
    '2["command",',
    '21["page",',
    '51-["command",',
    '3',
    '9',
    '0/other,',
    '2["disconnect",',
    '2["error",',
  );
  const route = fc.constantFrom(
    'tables',
    'files',
    ...['seats', 'claims', 'invitation'].map((end) => `tables/${table}/${end}`),
  );

  await fc.assert(
    fc.asyncProperty(prefix, junk, route, async (start, value, path) => {
      const text = JSON.stringify(value) ?? '';
      const client = await new Client(host.url, table, east.key).connect();
      const frame = start + text + (start.includes('[') ? ']' : '');
      await new Promise((sent) => client.socket.io.engine.write(frame, {}, sent));
      client.disconnect();
      await expect(new Client(host.url, value, value).connect()).rejects.toThrow(/Malformed|incomplete|opens no table/);
      const { status, body } = await post(host.url, path, text);
      return status >= 400 && status < 500 && isClear(body);
    }),
    { seed: SEED, numRuns: 120 },
  );
  expect(host.query(ROWS)).toEqual(before);
  await north.do('story.tell', { text: 'Still afloat.' });
});

test('a damaged file is refused and creates nothing, or else it can be played on', async () => {
  const host = await hosted({ env: repeatableEnv('later'), flags: ['--max-new-tables', '100000'] });
  const texts = ['placing', 'told', 'reckoning'].map((name) =>
    readFileSync(`apps/server/test/formats/1/${name}.json`, 'utf8'),
  );
  const files = texts.map((text) => ({ ...JSON.parse(text), entries: JSON.parse(text).entries.slice(-3) }));
  const ids = files.flatMap(({ records }) => records.map(({ id }) => id));
  const words = fc.constantFrom(...ids, 'revealed', 'held', 'open', 'placing', 'sea', 'crew', 'crossroads', 'twist');
  const damaged = fc.oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(fc.constantFrom(...files), fc.nat(), fc.oneof(junk, words))
        .map((parts) => JSON.stringify(spoiled(...parts))),
    },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.constantFrom(...texts), fc.nat())
        .map(([text, cut]) => text.slice(0, cut % (text.length - 2))),
    },
  );
  const counts = { refused: 0, opened: 0 };

  await fc.assert(
    fc.asyncProperty(damaged, async (file) => {
      const { status, body, key } = await openFile(host.url, file, undefined, newKey());
      expect(status).toBe(body.ok ? 200 : 400);
      counts[body.ok ? 'opened' : 'refused']++;
      if (!body.ok) return isClear(body);
      const keeper = await new Client(host.url, body.table, key).connect();
      const pick = seeded(file.length);
      for (let step = 0; step < 4; step++) {
        const { type, args } = drawMove(legalMoves(keeper.ctx, pick), pick);
        await keeper.do(type, args);
      }
      keeper.disconnect();
      return true;
    }),
    { seed: SEED, numRuns: 400 },
  );
  expect(host.query(ROWS)[0].tables).toBe(counts.opened);
  expect(Math.min(counts.refused, counts.opened)).toBeGreaterThan(20);
});
