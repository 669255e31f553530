import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

test('two first starts at once install once, even after one that was killed', async () => {
  const cwd = scratch();
  cpSync('scripts/prepare.js', join(cwd, 'scripts/prepare.mjs'));
  writeFileSync(join(cwd, 'package-lock.json'), '{}');
  writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho $1 >>asked; sleep 1; mkdir node_modules', { mode: 0o755 });
  const env = { PATH: `${cwd}${delimiter}${process.env.PATH}` };
  const prepare = () => promisify(execFile)(process.execPath, ['scripts/prepare.mjs', '--no-build'], { cwd, env });
  writeFileSync(join(cwd, '.preparing'), String(spawnSync('true').pid));

  await Promise.all([
    prepare(),
    expect
      .poll(() => existsSync(join(cwd, 'asked')), { timeout: 20_000 })
      .toBe(true)
      .then(prepare),
  ]);
  expect([readFileSync(join(cwd, 'asked'), 'utf8'), existsSync(join(cwd, '.preparing'))]).toEqual(['ci\n', false]);
});
