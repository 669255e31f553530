import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, storageCauseOf } from '@wine-dark-sea/host';
import { OperatorError } from '../../lib/operator-error';
import { IS_FOUNDED } from '../sql/reads';
import { openSql, type Sql } from './database';
import { makePrivateFile, syncFile, syncFolder } from './private-files';

/** What this or an earlier, interrupted run has written towards `file`. */
function removePartials(file: string): void {
  const [folder, name] = [dirname(file), basename(file)];
  for (const found of readdirSync(folder)) {
    if (found.startsWith(name) && /^\.\d+\.partial(-journal)?$/.test(found.slice(name.length)))
      rmSync(join(folder, found), { force: true });
  }
}

/** A table that was half opened or half deleted is of no use, and may hold words that should be gone. */
function dropUnfounded(file: string): void {
  const copy = openSql(file);
  try {
    copy.script('PRAGMA foreign_keys = ON');
    copy.script(`DELETE FROM tables WHERE NOT ${IS_FOUNDED}; VACUUM`);
  } finally {
    copy.close();
  }
}

/**
 * Writes a consistent copy of the database to a new file, which only this user can read. It is built afresh from the rows,
 * so nothing comes along in a free page, and it gets its name only once it is whole.
 */
export function backUp(sql: Sql, file: string): void {
  const refuseIfTaken = () => {
    if (existsSync(file)) throw new OperatorError(`${file} already exists. Choose another name.`);
  };
  refuseIfTaken();
  if (!existsSync(dirname(file))) throw new OperatorError(`Cannot write ${file}: there is no such folder.`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    removePartials(file);
    makePrivateFile(partial);
    const unfounded = sql.all(`SELECT 1 FROM tables WHERE NOT ${IS_FOUNDED}`).length > 0;
    sql.run('VACUUM INTO ?', partial);
    if (unfounded) dropUnfounded(partial);
    syncFile(partial);
    refuseIfTaken();
    renameSync(partial, file);
    syncFolder(dirname(file));
  } catch (error) {
    if (existsSync(partial)) removePartials(file);
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${file} was not written: ${storageCauseOf(error)?.text ?? messageOf(error)}.`);
  }
}
