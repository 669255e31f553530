import { codeOf, isDiskFull, Ledger, type LedgerTools } from '@wine-dark-sea/host';
import type { Limits } from '@wine-dark-sea/rules/core';
import { decideRestoration } from '@wine-dark-sea/rules/game';
import type { Logger } from 'pino';
import { SYSTEM_ENV } from '../../env/system-env';
import { OperatorError } from '../../lib/operator-error';
import { Damaged, IS_FOUNDED } from '../../storage/sql/reads';
import type { Sql } from '../../storage/sqlite/database';
import { sqliteStore } from '../../storage/sqlite/store';
import { idleMarkOf, markIdle } from '../upkeep/archiving';
import { carryErasures } from './carry-erasures';

/** The ids of the tables, by what became of them. */
export type Outcomes = Record<'whole' | 'partly' | 'unread' | 'unknown' | 'deleted' | 'damaged' | 'newer', string[]>;

type Made = { id: string; created: number };

/** A table whose id has been used again, by the same secret, is another table. */
const sameTable = (a: Made) => (b: Made) => a.id === b.id && a.created === b.created;

export type Replaced = { sql: Sql; file: string; tables: Made[]; deleted: Made[] };

export function readReplaced(sql: Sql, file: string): Replaced {
  const tables = sql.all<Made>(`SELECT id, created FROM tables WHERE ${IS_FOUNDED}`);
  return { sql, file, tables, deleted: sql.all<Made>('SELECT id, created FROM deleted') };
}

/**
 * That a table is missing proves nothing, since the folder may hold another database altogether. But format 1 did not
 * note deletions, so for a backup from before the upgrade it is enough that the two databases have some other table in common.
 */
function wasDeleted(table: Made, backedUp: Made[], upgrades: Made[], { tables, deleted }: Replaced): boolean {
  if (tables.some(sameTable(table))) return false;
  if (deleted.some(sameTable(table))) return true;
  const unnoted = deleted.some((mark) => mark.id === '' && !upgrades.some(sameTable(mark)));
  return unnoted && backedUp.some((one) => [...tables, ...deleted].some(sameTable(one)));
}

async function openSound(id: string, tools: LedgerTools): Promise<Ledger | null> {
  try {
    await tools.store.wake?.(id);
    return await Ledger.open(id, tools);
  } catch (error) {
    if (error instanceof Damaged) return null;
    throw error;
  }
}

/** For what players can set up again, and so is not worth failing a restore over. */
function copyIfSound(sql: Sql, statement: string, ...values: string[]): void {
  try {
    sql.run(statement, ...values);
  } catch (error) {
    if (!codeOf(error).startsWith('SQLITE_CORRUPT')) throw error;
  }
}

/** Any other fault is damage, which the steps that follow will meet and report. */
function unlessDiskFull(error: unknown): undefined {
  if (isDiskFull(error)) throw error;
}

/** Makes the working copy of a backup fit to serve: keeps the removals made since, and tells each table. */
export async function restoreTables(
  sql: Sql,
  replaced: Replaced | null,
  limits: Limits,
  log: Logger,
): Promise<Outcomes> {
  const outcomes: Outcomes = { whole: [], partly: [], unread: [], unknown: [], deleted: [], damaged: [], newer: [] };
  const tools = { store: sqliteStore(sql), log, now: SYSTEM_ENV.now };
  const old = replaced && sqliteStore(replaced.sql);
  const upgrades = sql.all<Made>(`SELECT id, created FROM deleted WHERE id = ''`);
  sql.script(`DELETE FROM tables WHERE NOT ${IS_FOUNDED}; DELETE FROM deleted WHERE id = ''`);
  const backedUp = sql.all<Made>('SELECT id, created FROM tables');
  const lastMoves = new Map((await tools.store.tables()).map(({ id, at }) => [id, at]));
  if (replaced) {
    sql.run('ATTACH ? AS old', replaced.file);
    sql.script(`INSERT OR IGNORE INTO main.deleted SELECT * FROM old.deleted WHERE id <> ''`);
    copyIfSound(sql, 'INSERT OR REPLACE INTO main.settings SELECT * FROM old.settings');
    outcomes.newer = replaced.tables.filter((table) => !backedUp.some(sameTable(table))).map(({ id }) => id);
  }

  async function mend(table: Made): Promise<keyof Outcomes> {
    const { id } = table;
    if (replaced && wasDeleted(table, backedUp, upgrades, replaced)) {
      await tools.store.erase(id);
      return 'deleted';
    }
    const wasArchived = (await idleMarkOf(tools.store, id).catch(unlessDiskFull))?.archived;
    const before = await openSound(id, tools);
    if (!before) return 'damaged';
    const known = replaced?.tables.some(sameTable(table));
    if (known) await old?.wake?.(id).catch(unlessDiskFull);
    const since = replaced && known ? await carryErasures({ sql, old: replaced.sql, table: id }) : null;
    const restoration = { backedUp: before.table, at: lastMoves.get(id) ?? 0, since };
    const ledger = (since && (await Ledger.open(id, tools))) ?? before;
    const answer = await ledger.write({
      id: `host:${SYSTEM_ENV.newSecret()}`,
      admit: () => null,
      check: () => null,
      decide: (table) => decideRestoration({ table, presence: {}, limits }, restoration, SYSTEM_ENV),
    });
    if (!answer.ok) throw new OperatorError(answer.reason);
    for (const picture of await tools.store.pictureIds(id)) {
      if (!ledger.table.picture.has(picture))
        sql.run('UPDATE main.pictures SET content = NULL WHERE table_id = ? AND id = ?', id, picture);
    }
    if (since) {
      // An alert that has been turned off since stays off.
      sql.run('DELETE FROM main.table_values WHERE table_id = ?', id);
      copyIfSound(sql, 'INSERT INTO main.table_values SELECT * FROM old.table_values WHERE table_id = ?', id);
    }
    // Both copies are made small again, so that a restore needs room for only one woken table at a time.
    if (known) await old?.erase(id).catch(unlessDiskFull);
    if (wasArchived) {
      await markIdle(id, tools.now(), tools);
      await tools.store.archive(id);
    }
    if (!since) return known ? 'unread' : 'unknown';
    return since.whole ? 'whole' : 'partly';
  }

  for (const table of backedUp) outcomes[await mend(table)].push(table.id);
  return outcomes;
}
