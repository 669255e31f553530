import Database from 'libsql';

// libsql aborts the process if it is given a boolean or a lone Buffer, and cuts text at NUL. So only these are ever
// bound, always as one array, and players' text is bound only inside JSON, where NUL is escaped.
type Value = string | number | Buffer | null;

export type Sql = {
  /**
   * Takes the write lock, and must come before any `run` that writes. If a prepared statement finds the database locked,
   * libsql leaves it in progress, and nothing commits on that connection until it has been garbage collected.
   */
  begin(): void;
  /** Returns how many rows it changed. */
  run(sql: string, ...values: Value[]): number;
  /** `Shape` is the caller's word for what the query selects. */
  all<Shape>(sql: string, ...values: Value[]): Shape[];
  script(sql: string): void;
  inTransaction(): boolean;
  close(): void;
};

/** The only place that touches libsql. */
export function openSql(file: string): Sql {
  const database = new Database(file);
  const statements = new Map<string, Database.Statement<[Value[]]>>();

  function withStatement<T>(sql: string, use: (statement: Database.Statement<[Value[]]>) => T): T {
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

  return {
    begin: () => void database.exec('BEGIN IMMEDIATE'),
    run: (sql, ...values) => withStatement(sql, (statement) => statement.run(values).changes),
    all: <Shape>(sql: string, ...values: Value[]) =>
      withStatement(sql, (statement) => statement.all(values)) as Shape[],
    script: (sql) => void database.exec(sql),
    inTransaction: () => database.inTransaction,
    close: () => void database.close(),
  };
}
