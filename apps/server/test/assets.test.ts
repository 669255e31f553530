import { readdirSync, readFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { hostGame } from '@wine-dark-sea/testkit/server/host';
import { afterAll, expect, test } from 'vitest';

const host = await hostGame({ pages: 'dist/web' });
afterAll(() => host.close());

const assets = readdirSync('dist/web/assets');
const named = (pattern: RegExp) => assets.find((name) => pattern.test(name)) ?? '';
const script = named(/^main-.*\.js$/);

/** Not `fetch`, which would decode the answer. */
async function ask(name: string, headers: Record<string, string> = {}) {
  const answer = await new Promise<IncomingMessage>((resolve) =>
    get(new URL(name, `${host.url}assets/`), { headers }, resolve),
  );
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}

const plain = (bytes: Buffer) => bytes;

test.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['br;q=0, gzip', 'gzip', gunzipSync],
  ['identity', undefined, plain],
  ['', undefined, plain],
])('a browser that accepts “%s” gets the script as %s, to keep for good', async (accepted, encoding, decode) => {
  const { headers, body } = await ask(script, accepted ? { 'Accept-Encoding': accepted } : {});
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers).toMatchObject({
    vary: 'Accept-Encoding',
    'content-type': `text/javascript; charset=${encoding ? 'UTF-8' : 'utf-8'}`,
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect(decode(body).equals(readFileSync(`dist/web/assets/${script}`))).toBe(true);
});

test('the page is gzipped for a browser that accepts that, and only then', async () => {
  const [packed, bare] = [await ask('..', { 'Accept-Encoding': 'gzip, br' }), await ask('..')];
  expect(packed.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
  expect(bare.headers['content-encoding']).toBeUndefined();
  expect(`${bare.body}`).toContain('<title>The Wine Dark Sea</title>');
  expect(`${gunzipSync(packed.body)}`).toBe(`${bare.body}`);
});

test('the first scripts open with the hint to compile it as it arrives', () => {
  const opening = (name: string) => readFileSync(`dist/web/assets/${name}`, 'utf8').split('\n', 1)[0];
  expect([script, named(/^Pages-.*\.js$/)].map(opening)).toEqual(Array(2).fill('//# allFunctionsCalledOnLoad'));
});

test('every script and style sheet has both copies', () => {
  const wanted = assets.filter((name) => /\.(js|css)$/.test(name)).flatMap((name) => [`${name}.br`, `${name}.gz`]);
  expect(assets).toEqual(expect.arrayContaining([`${script}.br`, ...wanted]));
});

test('a font is sent as it is, and no text waits for one', async () => {
  const { headers } = await ask(named(/\.woff2$/), { 'Accept-Encoding': 'br, gzip' });
  expect([headers['content-type'], headers['content-encoding']]).toEqual(['font/woff2', undefined]);
  const faces = readFileSync(`dist/web/assets/${named(/^main-.*\.css$/)}`, 'utf8').match(/@font-face\{.*?\}/g) ?? [];
  expect(new Set(faces.map((face) => /font-display:(\w+)/.exec(face)?.[1]))).toEqual(new Set(['swap']));
});

test.each(['gone.js', '..%2Findex.html', ''])('“%s” is no asset, and the refusal is not kept', async (name) => {
  const { status, headers } = await ask(name, { 'Accept-Encoding': 'br' });
  expect([status, headers['content-encoding']]).toEqual([404, undefined]);
  expect(headers['cache-control'] ?? '').not.toContain('immutable');
});

test('a link’s preview names its picture by a whole address, which is served', async () => {
  const page = await (await fetch(host.url)).text();
  const [, image] = /property="og:image" content="([^"]+)"/.exec(page);
  expect(image).toBe(`${host.url}assets/${named(/^preview-/)}`);
  expect((await fetch(image)).headers.get('content-type')).toBe('image/png');
});
