// A real disk that is really full: a small tmpfs, in a mount namespace of the test's own. Only Linux has those.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { OF_ODYSSEUS, ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';

const PRIVATELY = ['--user', '--map-root-user', '--mount'];
const withDisk = test.skipIf(spawnSync('unshare', [...PRIVATELY, 'mount', '-t', 'tmpfs', 'none', '/mnt']).status !== 0);

async function smallDisk(megabytes) {
  const folder = scratch();
  const script = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo && read line`;
  const holder = spawn('unshare', [...PRIVATELY, 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const inside = ['--target', String(holder.pid), '--user', '--mount', '--preserve-credentials'];
  const shell = (line) =>
    spawnSync('nsenter', [...inside, 'sh', '-c', `cd "$0"; ${line}`, folder], { encoding: 'utf8' });
  function run(...words) {
    const command = ['nsenter', ...inside, process.execPath, resolve('dist/server/main.js')];
    const program = launch([...words, '--data', folder, '--port', '0', '--max-commands', '100000'], {}, command);
    onTestFinished(() => void program.stop('SIGKILL'));
    return program;
  }
  return { folder, shell, run, fill: () => shell('cat /dev/zero >> filler') };
}

async function newTable(url) {
  const key = newKey();
  return new Client(url, (await post(url, 'tables', { name: 'North', key, alone: true })).body.table, key).connect();
}

withDisk('on a full disk the cause is named with no stack, and deleting a large table lets play go on', async () => {
  const { folder, shell, run, fill } = await smallDisk(110);
  const server = run();
  const url = await server.address();
  const [large, other] = [await newTable(url), await newTable(url)];
  await large.do('story.tell', { text: 'goneQtableQ' });
  for (let count = 0; count < 19; count++)
    expect((await putPicture(large, ofTheIsland(large), png(1400, 1400))).ok).toBe(true);
  fill();

  const full = expect.stringContaining('because the disk is full');
  let answer = { ok: true };
  for (let count = 0; answer.ok && count < 2000; count++)
    answer = await other.send('story.tell', { text: 'Row. '.repeat(1500) });
  expect(answer).toEqual({ ok: false, reason: full });
  expect(await (await fetch(`${url}readyz`)).json()).toMatchObject({ ok: false, reason: full });
  expect(await putPicture(other, OF_ODYSSEUS, png(1000, 1000))).toMatchObject({ ok: false, reason: full });
  expect(await run('tables').exit).toMatchObject({ code: 0, out: expect.stringContaining(large.id), err: '' });
  expect(await run('backup', join(scratch(), 'elsewhere.db')).exit).toMatchObject({ code: 0, err: '' });
  expect(await run('backup', join(folder, 'here.db')).exit).toMatchObject({
    code: 1,
    err: `${join(folder, 'here.db')} was not written: the disk is full.\n`,
  });

  expect((await large.deleteTable()).status).toBe(200);
  expect(shell('grep -l goneQtableQ *; ls here*').stdout).toBe('');
  for (let count = 0; count < 8; count++)
    expect((await putPicture(other, ofTheIsland(other), png(1000, 1000))).ok).toBe(true);
  fill();
  const { code, err } = await server.stop();
  expect(code).toBe(0);
  expect(err).not.toContain('stack');
  expect(err.match(/"msg":"the disk is full"/g)).toHaveLength(1);
});

withDisk('a server starts on a full disk out of its reserve, and without one says why it cannot', async () => {
  const { shell, run, fill } = await smallDisk(30);
  const first = run();
  const { id, key } = await newTable(await first.address());
  const backup = join(scratch(), 'sea.db');
  await run('backup', backup).exit;
  await first.stop();
  fill();
  expect(await run('restore', backup).exit).toMatchObject({
    code: 1,
    err: `Cannot restore ${backup}: the disk is full. Nothing has changed.\n`,
  });
  const second = run();
  await (await new Client(await second.address(), id, key).connect()).do('story.tell', { text: 'On we go.' });
  await second.stop();

  shell('rm -f reserve voyages.db-shm');
  fill();
  for (const words of [[], ['keeper-link', id]])
    expect(await run(...words).exit).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^[^\n]*the disk is full\.\n$/),
    });
});

withDisk('a database that is read-only does not start, and is named', async () => {
  const { folder, shell, run } = await smallDisk(30);
  const first = run();
  await first.address();
  await first.stop();
  shell('mount --bind -o ro voyages.db voyages.db');

  expect(await run().exit).toMatchObject({
    code: 1,
    err: `This user may not write to ${join(folder, 'voyages.db')} (EROFS). Check its owner and its mode.\n`,
  });
});
