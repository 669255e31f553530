import { messageOf } from '@wine-dark-sea/host';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import type { DatabaseAddress } from '../../lib/database-address';
import { OperatorError } from '../../lib/operator-error';
import { migrateTables } from '../sql/migrate';
import { connectTo, type Database, type Query } from './connection';

/** Any number would do, so long as every process takes the same lock. */
const SETTING_UP = 0x77_64_73;

const SINCE_FORMAT_1 = `
  CREATE TABLE table_values (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    name text COLLATE "C" NOT NULL,
    value text NOT NULL,
    PRIMARY KEY (table_id, name)
  );
  CREATE TABLE jobs (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    id text COLLATE "C" NOT NULL,
    due bigint NOT NULL,
    job text NOT NULL,
    PRIMARY KEY (table_id, id)
  );
  CREATE INDEX jobs_by_time ON jobs (due);
  CREATE TABLE archives (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL,
    saved integer NOT NULL,
    content bytea NOT NULL,
    PRIMARY KEY (table_id, seq)
  );
  CREATE UNLOGGED TABLE presence (
    table_id text COLLATE "C" NOT NULL,
    origin text COLLATE "C" NOT NULL,
    pid integer NOT NULL,
    presence text NOT NULL,
    PRIMARY KEY (table_id, origin)
  );
  CREATE UNLOGGED TABLE allowances (key text COLLATE "C" PRIMARY KEY, used integer NOT NULL, closes timestamptz NOT NULL);
  CREATE TABLE settings (name text COLLATE "C" PRIMARY KEY, value text NOT NULL);`;

// JSON is kept as text, because jsonb refuses an escaped NUL and reorders keys.
export const SCHEMA = `
  CREATE TABLE wine_dark_sea (format integer NOT NULL);
  INSERT INTO wine_dark_sea VALUES (${FORMAT});
  CREATE TABLE tables (
    id text COLLATE "C" PRIMARY KEY,
    head integer NOT NULL,
    at bigint NOT NULL,
    bytes bigint NOT NULL
  ) WITH (fillfactor = 50);
  CREATE TABLE rows (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL,
    command text COLLATE "C" NOT NULL,
    at bigint NOT NULL,
    bytes bigint NOT NULL,
    changes text NOT NULL,
    PRIMARY KEY (table_id, seq),
    UNIQUE (table_id, command)
  );
  CREATE TABLE checkpoints (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL,
    records text NOT NULL,
    PRIMARY KEY (table_id, seq)
  );
  CREATE TABLE entries (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL,
    part integer NOT NULL,
    id text COLLATE "C" NOT NULL,
    strand text COLLATE "C" NOT NULL,
    entry text NOT NULL,
    PRIMARY KEY (table_id, seq, part),
    UNIQUE (table_id, id)
  );
  CREATE INDEX strands ON entries (table_id, strand, seq, part);
  CREATE TABLE pictures (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    id text COLLATE "C" NOT NULL,
    content bytea,
    PRIMARY KEY (table_id, id)
  );
  CREATE TABLE moved (id text COLLATE "C" PRIMARY KEY);${SINCE_FORMAT_1}
`;

/** In the caller's transaction, so a kill leaves the old format whole. */
async function upgrade(query: Query, format: number): Promise<void> {
  // This waits for the writes under way. It also stops a format-1 server that is still running, whose writes name `seq`.
  if (format < 2) await query(`ALTER TABLE tables RENAME COLUMN seq TO head;${SINCE_FORMAT_1}`);
  await migrateTables(query, format);
  await query('UPDATE tables SET bytes = rows.bytes FROM rows WHERE table_id = id AND seq = head');
  await query('UPDATE wine_dark_sea SET format = $1', FORMAT);
}

async function prepare(query: Query, { name }: DatabaseAddress, mayCreate: boolean): Promise<void> {
  // Of two processes that start together, the second waits here, and then finds the first one's tables.
  await query('SELECT pg_advisory_xact_lock($1)', SETTING_UP);
  const found = await query<{ relname: string }>(`
    SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p')`);
  if (found.some(({ relname }) => relname === 'wine_dark_sea')) {
    const format = (await query<{ format: number }>('SELECT format FROM wine_dark_sea'))[0]?.format;
    if (format === FORMAT) return;
    if (format === undefined || format > FORMAT) {
      throw new OperatorError(
        `Cannot use ${name}: it has format ${format}, and this version reads up to ${FORMAT}. Upgrade to open it.`,
      );
    }
    // Upgrading would stop any older server that is still running, which one of the host's commands must never do.
    if (!mayCreate)
      throw new OperatorError(`${name} has format ${format}. Start this version’s server once, which upgrades it.`);
    return upgrade(query, format);
  }
  if (found.length)
    throw new OperatorError(`Cannot use ${name}: it holds some other program's tables. Choose an empty one.`);
  if (!mayCreate)
    throw new OperatorError(`There are no voyages in ${name}. Give --database-url the address that the server uses.`);
  const encoding = (await query<{ server_encoding: string }>('SHOW server_encoding'))[0]?.server_encoding;
  if (encoding !== 'UTF8')
    throw new OperatorError(`Cannot use ${name}: its encoding is ${encoding}. Choose one in UTF8.`);
  await query(SCHEMA);
}

/** The driver's words for a host's likeliest mistakes do not say what to do. */
function causeOf(error: unknown): string {
  const message = messageOf(error);
  if (/client password must be/.test(message))
    return 'it asks for a password. Put that in PGPASSWORD, or in the address as USER:PASSWORD@HOST.';
  if (/permission denied for schema|no schema has been selected/.test(message))
    return 'this user may not create tables in it. Make the user its owner: ALTER DATABASE name OWNER TO user';
  if (/self.signed certificate|unable to (verify|get local issuer)/.test(message))
    return `its certificate is from an authority that Node does not know (${message}). Add sslrootcert=FILE to the address, with that authority’s certificate.`;
  return message;
}

/** Makes an empty database ready, and refuses one that is not ours to write, before touching it. */
export async function openPostgres(address: DatabaseAddress, mayCreate = true): Promise<Database> {
  const database = connectTo(address);
  try {
    await database.transaction((query) => prepare(query, address, mayCreate));
    return database;
  } catch (error) {
    await database.close();
    throw error instanceof OperatorError ? error : new OperatorError(`Cannot open ${address.name}: ${causeOf(error)}`);
  }
}
