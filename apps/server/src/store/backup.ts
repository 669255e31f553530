import { closeSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { codeOf, HostProblem, messageOf } from '../problem';
import type { Sql } from './database';

/** Writes a consistent copy of the database to a new file, which only this user can read. */
export function backUp(sql: Sql, file: string): void {
  let descriptor: number;
  try {
    descriptor = openSync(file, 'wx', 0o600);
  } catch (error) {
    const exists = codeOf(error) === 'EEXIST';
    throw new HostProblem(
      exists ? `${file} already exists. Choose another name.` : `Cannot write ${file} (${codeOf(error)}).`,
    );
  }
  try {
    sql.run('VACUUM INTO ?', file);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(file, { force: true });
    throw new HostProblem(`The backup failed, and was removed: ${messageOf(error)}`);
  } finally {
    closeSync(descriptor);
  }
}
