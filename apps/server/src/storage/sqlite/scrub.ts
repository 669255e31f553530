import { closeSync, openSync, readSync } from 'node:fs';
import type { Sql } from './database';

// When SQLite merges pages it may leave a second copy of a row in a page's unused middle, where `secure_delete` will never
// find it. Only erasing and archiving merge pages. The layouts that are read here are in sqlite.org/fileformat.html.

const LOG_HEADER = 32;
const FRAME_HEADER = 24;
const LEAF_HEADER = 8;
const TABLE_LEAF = 0x0d;

/** The pages of rows that have been written since the write-ahead log was last emptied. */
function leavesIn(logFile: string): Set<number> {
  const [log, head, pages] = [openSync(logFile, 'r'), Buffer.alloc(LOG_HEADER), new Set<number>()];
  const read = (at: number) => readSync(log, head, 0, head.length, at) === head.length;
  try {
    const frame = read(0) ? FRAME_HEADER + head.readUInt32BE(8) : 0;
    for (let at = LOG_HEADER; read(at); at += frame)
      if (head[FRAME_HEADER] === TABLE_LEAF) pages.add(head.readUInt32BE(0));
    return pages;
  } finally {
    closeSync(log);
  }
}

/** Zeroes the unused middle of those pages. Call it in a transaction. */
export function scrubPages(sql: Sql): void {
  const [main] = sql.all<{ file: string }>('PRAGMA database_list');
  for (const number of leavesIn(`${main?.file}-wal`)) {
    const [found] = sql.all<{ data: ArrayBuffer }>(
      'SELECT data FROM sqlite_dbpage WHERE pgno = CAST(? AS INTEGER)',
      number,
    );
    const page = found && Buffer.from(found.data);
    if (page?.[0] !== TABLE_LEAF) continue;
    const unused = page.subarray(LEAF_HEADER + 2 * page.readUInt16BE(3), page.readUInt16BE(5));
    if (!unused.some(Boolean)) continue;
    unused.fill(0);
    sql.run('UPDATE sqlite_dbpage SET data = ? WHERE pgno = CAST(? AS INTEGER)', page, number);
  }
}
