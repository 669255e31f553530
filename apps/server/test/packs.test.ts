import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { readPack } from '@wine-dark-sea/protocol/files/pack';
import { signsOf } from '@wine-dark-sea/rules/features';
import { LIBRARY, OWN_PACK } from '@wine-dark-sea/testkit/rules/library';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { inPort, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { packsIn } from '../src/features/packs/read';

const TEXT = readFileSync('docs/example-pack.json', 'utf8');
const EXAMPLE = JSON.parse(TEXT);
const read = (content) => readPack(Readable.from([Buffer.from(content)]));
const faultsOf = (content) =>
  read(content).then(
    () => [],
    ({ message }) => message.split('\n'),
  );
const lineOf = (text, words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;

function folderWith(files) {
  const folder = join(scratch(), 'packs');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test.each([
  ['as it is', TEXT],
  ['with a byte order mark and Windows line ends', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['on one line, with its fields turned about', JSON.stringify(Object.fromEntries(Object.entries(EXAMPLE).reverse()))],
  ['with a comment and a last comma', TEXT.replace('{', '{ // Mine.\n').replace(/\s*}\s*$/, ',}')],
])('the manual’s example opens %s', async (_, content) => {
  expect(await read(content)).toEqual(EXAMPLE);
});

test('the game’s own pack opens as any other does', async () => {
  expect(await read(JSON.stringify(OWN_PACK, null, 4))).toEqual(OWN_PACK);
});

test('each fault is named, with its line and its place', async () => {
  const [island] = EXAMPLE.islands;
  const { goal: _, ...aimless } = island.danger;
  const islands = [
    { ...island, danger: aimless, secrit: 'Misspelt', frieze: ['unicorn'] },
    { ...island, id: 'twin', sign: 'A sign for {mariner}', temptation: { ...island.temptation, by: 5 } },
    { ...island, id: 'twin', pitch: 'Third' },
  ];
  const text = JSON.stringify({ ...EXAMPLE, language: 'English', islands }, null, 2).replace(
    '"pitch": "Third"',
    '"pitch": "Third", "pitch": ""',
  );
  const faults = await faultsOf(text);

  expect(faults.map((fault) => fault.replace(/^Line \d+, /, '').split(':')[0]).sort()).toEqual([
    'islands[0].danger.goal',
    'islands[0].frieze[0]',
    'islands[0].secrit',
    'islands[1].sign',
    'islands[1].temptation.by',
    'islands[2].id',
    'language',
    'pitch',
  ]);
  expect(faults).toContain(
    `Line ${lineOf(text, 'secrit')}, islands[0].secrit: There is no such field. Check its spelling.`,
  );
  expect(faults).toContain(`Line ${lineOf(text, '"danger": {')}, islands[0].danger.goal: This is missing.`);
});

test.each([
  ['nothing', ' ', 'That file is empty.'],
  ['another program’s file', '{"name":"left-pad"}', 'That is not a pack'],
  ['a saved voyage', '{"game":"wine-dark-sea","records":[]}', 'That is a saved voyage'],
  ['a newer format', TEXT.replace('"pack": 1', '"pack": 2'), 'has format 2, from a newer version'],
  ['a file that is cut short', TEXT.slice(0, 900), 'That is not valid JSON'],
  ['curly quotes', TEXT.replace('"title"', '“title”'), 'must be straight ones'],
  ['an older encoding', Buffer.from(TEXT.replace('Salt', 'Sàlt'), 'latin1'), 'another encoding'],
  ['too much', TEXT + ' '.repeat(2_000_000), 'at most 2 million characters'],
  ['endless brackets', `["wine-dark-sea",${'['.repeat(500_000)}`, 'That is not a pack'],
  ['an island too large to send', TEXT.replace('"text": "', `"text": "${'x'.repeat(48_000)}`), 'at most 48 kB'],
])('%s is refused with its cause', async (_, content, cause) => {
  expect((await faultsOf(content))[0]).toContain(cause);
});

test('the host lists the packs, and checks one', async () => {
  const folder = folderWith({ 'Mine.JSON': TEXT, '._Mine.json': '\0', 'notes.txt': 'Ideas' });
  const bad = join(folderWith({ 'bad.json': TEXT.replace('"title"', '"titel\\u001b"') }), 'bad.json');
  const [listed, good, faulty] = await Promise.all(
    [
      ['packs', '--json', '--packs', folder],
      ['check-pack', join(folder, 'Mine.JSON')],
      ['check-pack', bad],
    ].map((words) => launch(words).exit),
  );

  expect(JSON.parse(listed.out)).toEqual([
    { id: 'wine-dark-sea', language: 'en', islands: 24 },
    { id: 'wine-dark-sea', language: 'es', islands: 24 },
    { id: 'wine-dark-sea', language: 'fr', islands: 24 },
    { id: EXAMPLE.id, language: 'en', islands: 1 },
  ]);
  expect(good).toMatchObject({ code: 0, out: expect.stringMatching(/^No faults in .* with 1 island\.\n$/) });
  expect(faulty).toMatchObject({
    code: 1,
    err: expect.stringMatching(/title: This is missing\.\nLine \d+, titel\?: There is no such field/),
  });
});

test('a folder that is missing, has a faulty pack, or has one id twice stops the server', async () => {
  await expect(packsIn(join(scratch(), 'none'))).rejects.toThrow('--packs must name a folder');
  await expect(packsIn(folderWith({ 'a.json': TEXT.slice(1) }))).rejects.toThrow(/a\.json will not do\.\nLine \d/);
  await expect(packsIn(folderWith({ 'a.json': TEXT, 'b.json': TEXT }))).rejects.toThrow(
    'b.json has the id "salt-road", and so has a.json.',
  );
});

test('a host’s island is dealt and played, and the voyage goes on when its pack has gone', async () => {
  const { host, north } = await inPort({ flags: ['--packs', folderWith({ 'a.json': TEXT })] });
  const [{ id, secret }] = EXAMPLE.islands;
  const source = `${EXAMPLE.id}_${id}`;
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('oracle.deal', { met: [...LIBRARY.islands.keys()] });
  expect(signsOf(north.table, north.seat)[0].source).toBe(source);
  expect((await (await fetch(`${host.url}api/packs/en.json`)).json()).map(({ id }) => id)).toEqual([
    'wine-dark-sea',
    EXAMPLE.id,
  ]);
  await north.do('oracle.land', { source });
  await host.stop();
  await host.start({ flags: [] });
  await north.connect();
  await north.do('oracle.tell', { card: 'secret' });

  expect(north.entries.at(-1).text).toBe(secret);
});
