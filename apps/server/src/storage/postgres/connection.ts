import { codeOf, messageOf, StoreUnavailable } from '@wine-dark-sea/host';
import pg from 'pg';
import type { DatabaseAddress } from '../../lib/database-address';

/** `Shape` is the caller's word for what the query selects. */
export type Query = <Shape>(text: string, ...values: unknown[]) => Promise<Shape[]>;

export type Database = {
  query: Query;
  /** Commits if `work` resolves, and otherwise leaves nothing of it. */
  transaction<T>(work: (query: Query) => Promise<T>): Promise<T>;
  close(): Promise<void>;
};

const CONNECTIONS = 8;

/** Whatever the database's defaults, an acknowledged row is on disk, and a process that freezes lets go of its locks. */
const settingsFor = (scope: 'SESSION' | 'LOCAL') => `
  SELECT set_config('synchronous_commit', 'on', ${scope === 'LOCAL'}) WHERE current_setting('synchronous_commit') = 'off';
  SET ${scope} idle_in_transaction_session_timeout = '60s'`;

const SESSION = `SET default_transaction_isolation = 'read committed'; ${settingsFor('SESSION')}`;
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED; ${settingsFor('LOCAL')}`;

export function configFor({ url }: DatabaseAddress): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'wine-dark-sea',
    connectionTimeoutMillis: 5000,
    query_timeout: 60_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/** The driver's errors carry the failing row, and the client with its password. Only their message and code go any further. */
export function plainError(error: unknown): Error {
  const message = messageOf(error) || codeOf(error);
  // Classes 08 and 57 are a broken connection and a server that is stopping or starting. 25006 is a standby.
  const answered = error instanceof pg.DatabaseError && !/^(08|57|25006)/.test(error.code ?? '');
  return answered ? Object.assign(new Error(message), { code: error.code }) : new StoreUnavailable(message);
}

export function connectTo(address: DatabaseAddress): Database {
  /** Through a pooler, each transaction may have another session, so neither a setting nor a statement's name would last. */
  let pooled = false;
  async function onConnect(client: pg.ClientBase): Promise<void> {
    const { rows } = await client.query('SELECT pg_backend_pid() AS pid');
    // A pooler greets its clients with an id of its own making.
    pooled ||= !('processID' in client && client.processID === rows[0].pid);
    if (!pooled) await client.query(SESSION);
  }
  const pool = new pg.Pool({ ...configFor(address), max: CONNECTIONS, onConnect });
  // Unheard, a lost connection ends the process. Whoever was using it learns of it from their query.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const names = new Map<string, string>();

  function queryOn(client: pg.PoolClient): Query {
    return async (text, ...values) => {
      // A named statement is parsed once on each connection. One with no values may be a script, which cannot be named.
      if (!pooled && values.length && !names.has(text)) names.set(text, `q${names.size}`);
      const result = await client.query({ text, values, name: pooled ? undefined : names.get(text) }).catch((error) => {
        throw plainError(error);
      });
      return result.rows;
    };
  }

  async function withConnection<T>(work: (query: Query) => Promise<T>): Promise<T> {
    const client = await pool.connect().catch((error) => {
      throw new StoreUnavailable(plainError(error).message);
    });
    try {
      const result = await work(queryOn(client));
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back whatever it had begun, even if it can no longer be spoken to.
      client.release(true);
      throw error;
    }
  }

  async function inTransaction<T>(query: Query, work: (query: Query) => Promise<T>): Promise<T> {
    await query(BEGIN);
    const result = await work(query);
    await query('COMMIT');
    return result;
  }

  return {
    query: (text, ...values) =>
      withConnection((query) =>
        pooled && !/^\s*SELECT/.test(text)
          ? inTransaction(query, () => query(text, ...values))
          : query(text, ...values),
      ),
    transaction: (work) => withConnection((query) => inTransaction(query, work)),
    close: () => pool.end(),
  };
}
