import { join } from 'node:path';
import { codeOf } from '@wine-dark-sea/host';
import { OperatorError } from '../../lib/operator-error';
import { openSql } from './database';
import { giveToFolderOwner, makePrivateFile } from './private-files';

/** A lock would go with its connection if that were garbage-collected. */
const held = new Set<unknown>();

/**
 * Keeps every other server, move and restore out of the folder, and returns what lets them in again. It is SQLite's lock on
 * an empty file, so the system drops it however the process ends, and there is never a stale one to clear.
 */
export function lockFolder(folder: string): () => void {
  const file = join(folder, 'lock');
  makePrivateFile(file);
  giveToFolderOwner(file);
  const sql = openSql(file);
  try {
    // The wait settles a tie between two that start together.
    sql.script('PRAGMA busy_timeout = 500; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    sql.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new OperatorError(`A server, a move or a restore is already running on ${folder}. Stop that first.`);
  }
  held.add(sql);
  return () => {
    if (held.delete(sql)) sql.close();
  };
}
