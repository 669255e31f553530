import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { codeOf, messageOf } from '@wine-dark-sea/host';
import type { Logger } from 'pino';
import type { Settings } from '../config/settings';
import { OperatorError } from '../lib/operator-error';

const HOUR_MS = 3_600_000;
const LOOK_EVERY_MS = 600_000;

/** Only files that are named so are ever counted or deleted. */
const OURS = /^voyages-\d{8}T\d{6}Z\.db$/;

export function makeBackupFolder({ backups }: Settings): void {
  try {
    if (backups) mkdirSync(backups, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(`Cannot make the folder ${backups} (${codeOf(error)}). Choose another with --backups.`);
  }
}

/**
 * Runs `backup` whenever the newest is too old, in a process of its own so that play goes on. The folder itself is the
 * schedule, so a restart neither skips one nor adds one. Returns the way to stop.
 */
export function scheduleBackups({ backups: folder, data, limits }: Settings, log: Logger): () => void {
  const stopping = new AbortController();

  async function backUpIfDue(folder: string): Promise<void> {
    const earlier = readdirSync(folder)
      .filter((name) => OURS.test(name))
      .sort()
      .map((name) => join(folder, name));
    const newest = earlier.at(-1);
    if (newest && Date.now() - statSync(newest).mtimeMs < limits.backupHours * HOUR_MS) return;
    // What a backup that was cut off left behind.
    for (const name of readdirSync(folder))
      if (OURS.test(/^(.*)\.\d+\.partial/.exec(name)?.[1] ?? '')) rmSync(join(folder, name));
    const file = join(folder, `voyages-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.db`);
    const command = [...process.execArgv, process.argv[1] ?? '', 'backup', file, '--data', data];
    await promisify(execFile)(process.execPath, command, { signal: stopping.signal });
    for (const old of [...earlier, file].slice(0, -limits.backupsKept)) rmSync(old);
    log.info({ file }, 'backed up');
  }

  async function look(folder: string): Promise<void> {
    await backUpIfDue(folder).catch((error) => {
      if (!stopping.signal.aborted) log.error({ cause: error.stderr?.trim() || messageOf(error) }, 'backup failed');
    });
    if (!stopping.signal.aborted) setTimeout(look, LOOK_EVERY_MS, folder).unref();
  }

  if (folder) void look(folder);
  return () => stopping.abort();
}
