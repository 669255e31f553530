import { statSync } from 'node:fs';
import type { Settings } from '../config/settings';
import { MB } from '../lib/limits';
import { OperatorError } from '../lib/operator-error';
import { databaseFile, holdDatabase } from '../storage/sqlite/folder';
import { needVoyages } from './storage';

/** SQLite uses a deleted table's room again, but gives it back to the disk only by rewriting the file, in one transaction. */
export function compact({ data, database }: Settings): string {
  if (database)
    throw new OperatorError(
      `--database-url or WDS_DATABASE_URL names ${database.name}. Compact that with PostgreSQL’s own tool: vacuumdb --full DATABASE`,
    );
  needVoyages(data);
  const size = () => `${(statSync(databaseFile(data)).size / MB).toFixed(1)} MB`;
  const sql = holdDatabase(data);
  const before = size();
  try {
    sql.script('VACUUM');
  } finally {
    sql.close();
  }
  return `${databaseFile(data)} was ${before}, and is now ${size()}.`;
}
