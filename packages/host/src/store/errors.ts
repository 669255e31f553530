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

const CAUSES: [code: RegExp, cause: string][] = [
  [/^(SQLITE_READONLY|EROFS)/, 'the storage is read-only'],
  [/^(EACCES|EPERM)$/, 'permission is denied'],
  [/^(SQLITE_IOERR|EIO$)/, 'the disk reports an error'],
  [/^SQLITE_BUSY/, 'another program has locked the database'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'the database is damaged'],
];

/** The cause of an error that lies with the storage and not with this program, and so needs no stack. */
export function storageCauseOf(error: unknown): string | undefined {
  return isDiskFull(error) ? 'the disk is full' : CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
}
