import { type Message, msg } from '@wine-dark-sea/rules/core';
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** 53100 is PostgreSQL's. */
export function isDiskFull(error: unknown): boolean {
  return /^(SQLITE_FULL|ENOSPC|EDQUOT|53100)$/.test(codeOf(error));
}

const CAUSES: [code: RegExp, cause: Message][] = [
  [/^(SQLITE_READONLY|EROFS)/, msg('storage-read-only', 'the storage is read-only')],
  [/^(EACCES|EPERM)$/, msg('permission-denied', 'permission is denied')],
  [/^(SQLITE_IOERR|EIO$)/, msg('disk-reports-error', 'the disk reports an error')],
  [/^SQLITE_BUSY/, msg('another-program-locked', 'another program has locked the database')],
  [/^SQLITE_(CORRUPT|NOTADB)/, msg('database-damaged', 'the database is damaged')],
];

/** The cause of an error that lies with the storage and not with this program, and so needs no stack. */
export function storageCauseOf(error: unknown): Message | undefined {
  return isDiskFull(error)
    ? msg('disk-full', 'the disk is full')
    : CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
}
