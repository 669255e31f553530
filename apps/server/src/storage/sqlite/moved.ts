import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../../lib/operator-error';
import { syncFile, syncFolder } from './private-files';

const markIn = (folder: string) => join(folder, 'moved.txt');

/** Returns what puts the folder back as it was. */
export function markMoved(folder: string, destination: string): () => void {
  const mark = markIn(folder);
  if (existsSync(mark)) return () => {};
  writeFileSync(mark, `These voyages were moved to ${destination}. No server starts here while this file exists.\n`);
  syncFile(mark);
  syncFolder(folder);
  return () => rmSync(mark);
}

export function refuseIfMoved(folder: string): void {
  if (existsSync(markIn(folder))) {
    throw new OperatorError(
      `The voyages in ${folder} were moved to PostgreSQL. Name that database with --database-url or WDS_DATABASE_URL.\n` +
        `To use the old copies all the same, where links that have since been removed still work, delete ${markIn(folder)}.`,
    );
  }
}
