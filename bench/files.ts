import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { visitIslands } from '@wine-dark-sea/testkit/server/islands';
import { MB } from '../apps/server/src/lib/limits';
import { type Child, type Flags, withServer } from './child';
import { BAD_FILES, fullFiles } from './full-files';
import { sample } from './long-voyage';
import { OURS } from './ours';
import { printTable, progress } from './report';
import { randomText } from './workload';

type Headers = Record<string, string>;

function send({ port }: Child, path: string, headers: Headers, file?: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const sent = httpRequest({ host: '127.0.0.1', port, path, headers, method: file ? 'POST' : 'GET', agent: false });
    sent.on('response', resolve).on('error', reject);
    if (file) createReadStream(file).pipe(sent);
    else sent.end();
  });
}

async function open(child: Child, file: string, headers: Headers = {}) {
  const bearer = { Authorization: `Bearer ${randomText(16)}` };
  const response = await send(child, '/api/files', { ...bearer, ...headers }, file);
  const answer: { table?: string; reason?: string } = JSON.parse(await text(response));
  return { ...answer, bearer };
}

async function opened(child: Child, file: string) {
  const { table, bearer, reason } = await open(child, file);
  if (!table) throw new Error(`A file was refused: ${reason}`);
  return { table, bearer };
}

/** Does `work` on a small heap, while another table sends a command every 10 ms. */
function beside<Row extends object>(flags: Flags, work: (child: Child) => Promise<Row>) {
  return withServer(OURS, { ...flags, node: ['--max-old-space-size=256', ...(flags.node ?? [])] }, async (child) => {
    const other = await OURS.seat(child.port);
    let [working, longest] = [true, 0];
    async function play(): Promise<void> {
      for (; working; await sleep(10)) longest = Math.max(longest, await other.play());
    }
    const playing = play();
    const row = await work(child).finally(() => {
      working = false;
    });
    await playing;
    other.leave();
    return { ...row, 'Most resident, MB': (await child.read()).peak / MB, 'Longest wait, ms': longest };
  });
}

async function seconds<T>(work: Promise<T>): Promise<[T, number]> {
  const began = performance.now();
  return [await work, (performance.now() - began) / 1000];
}

async function roundTrip(child: Child, file: string) {
  const { table, bearer } = await opened(child, file);
  const response = await send(child, `/api/tables/${table}/file?own=true`, bearer);
  const [, saving] = await seconds(pipeline(response, createWriteStream(file)));
  const [, opening] = await seconds(opened(child, file));
  return { 'File, MB': statSync(file).size / MB, 'Saving, s': saving, 'Opening, s': opening };
}

/** What a voyage of so many islands adds to a new database, indexes included. */
function growth(islands: number, flags: Flags): Promise<number> {
  return withServer(OURS, flags, async ({ port, stored }) => {
    const before = stored();
    await visitIslands(`http://127.0.0.1:${port}/`, islands);
    return stored() - before;
  });
}

export async function files(flags: Flags): Promise<void> {
  const folder = mkdtempSync(join('bench', '.data-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, 'voyage.json');

  const full = [];
  for (const [name, contents] of Object.entries(fullFiles(await withServer(OURS, flags, sample)))) {
    progress(name);
    await pipeline(contents, createWriteStream(file));
    full.push({ 'A full table of': name, ...(await beside(flags, (child) => roundTrip(child, file))) });
  }
  printTable(full);

  const bad = [];
  for (const { name, bytes, headers } of BAD_FILES) {
    writeFileSync(file, await bytes());
    const row = await beside(flags, async (child) => {
      const [{ reason }, took] = await seconds(open(child, file, headers));
      if (!reason) throw new Error(`${name} was opened.`);
      progress(`${name}: ${reason}`);
      return { 'Sent, kB': statSync(file).size / 1024, 'Refused in, ms': 1000 * took };
    });
    bad.push({ 'A bad file': name, ...row });
  }
  printTable(bad);

  const [ten, hundred] = [await growth(10, flags), await growth(100, flags)];
  printTable([{ '10 islands, kB': ten / 1024, '100 islands, kB': hundred / 1024, Ratio: hundred / ten }]);
}
