import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { test } from '@playwright/test';

/** Where a program is installed. Without it the test is skipped, and in CI it fails. */
export function pathOf(name: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
  if (!path && process.env.CI) throw new Error(`${name} was not found, and in CI its test may not be skipped.`);
  test.skip(!path, `${name} is not installed.`);
  return path;
}

export function installed(name: string): (...args: string[]) => Promise<{ stdout: string; stderr: string }> {
  const path = pathOf(name);
  const file = realpathSync(path);
  const run = promisify(execFile);
  // Debian's epubcheck is a bare jar. So short a run is quicker without Java's optimising compiler.
  return (...args) =>
    file.endsWith('.jar')
      ? run('java', ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-jar', file, ...args])
      : run(path, args);
}
