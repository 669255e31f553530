import module from 'node:module';
import { messageOf } from '@wine-dark-sea/host';
import type Database from 'libsql';
import { OperatorError } from '../../lib/operator-error';

// libsql aborts the process if it is given a boolean or a lone Buffer, and cuts text at NUL. So only these are ever
// bound, always as one array, and players' text is bound only inside JSON, where NUL is escaped.
type Value = string | number | Buffer | null;

type Statement = Database.Statement<[Value[]]>;

export type Sql = {
  /** Whether this is the server's connection. Only that one may checkpoint the database, or change its format. */
  holdsFolder: boolean;
  /** Takes the write lock. It must come before any `run` that writes, since only this can be kept out without harm. */
  begin(): void;
  /** Returns how many rows it changed. */
  run(sql: string, ...values: Value[]): number;
  /** `Shape` is the caller's word for what the query selects. */
  all<Shape>(sql: string, ...values: Value[]): Shape[];
  script(sql: string): void;
  inTransaction(): boolean;
  close(): void;
};

/** It is native code, so it is loaded only when it is needed, and its absence is explained. */
function libsql(): typeof Database {
  try {
    return module.createRequire(import.meta.url)('libsql');
  } catch (error) {
    throw new OperatorError(
      `SQLite cannot be loaded on this computer (${messageOf(error).split('\n')[0]}). On Windows it needs Microsoft’s Visual C++ Redistributable, and the x64 build of Node even on ARM. --database-url works without it.`,
    );
  }
}

/** The only place that touches libsql. */
export function openSql(file: string): Sql {
  const database = new (libsql())(file);
  const statements = new Map<string, Statement>();

  function withStatement<T>(sql: string, use: (statement: Statement) => T): T {
    const statement = statements.get(sql) ?? database.prepare<[Value[]]>(sql);
    statements.set(sql, statement);
    try {
      return use(statement);
    } catch (error) {
      // A statement that has failed is prepared afresh, rather than trusted to have been reset.
      statements.delete(sql);
      throw error;
    }
  }

  /**
   * libsql leaves a statement in progress if it finds the database locked, and has no call to reset it. Until it ends,
   * reads are stale and nothing commits. Any other failure does end it, so it is run once more with writing forbidden.
   */
  function abandon(statement: Statement): void {
    database.exec('PRAGMA query_only = ON');
    try {
      statement.run([]);
    } catch {
      // As intended.
    } finally {
      database.exec('PRAGMA query_only = OFF');
    }
  }

  function begin(statement: Statement): void {
    try {
      statement.run([]);
    } catch (error) {
      abandon(statement);
      throw error;
    }
  }

  return {
    holdsFolder: false,
    begin: () => withStatement('BEGIN IMMEDIATE', begin),
    run: (sql, ...values) => withStatement(sql, (statement) => statement.run(values).changes),
    all: <Shape>(sql: string, ...values: Value[]) =>
      withStatement(sql, (statement) => statement.all(values)) as Shape[],
    script: (sql) => void database.exec(sql),
    inTransaction: () => database.inTransaction,
    close: () => void database.close(),
  };
}
