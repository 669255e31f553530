import { resolve } from 'node:path';
import { FOUNDING, Ledger, type LedgerTools, messageOf } from '@wine-dark-sea/host';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import { need, signatureOf } from '@wine-dark-sea/rules/core';
import { decideKeeperLink } from '@wine-dark-sea/rules/game';
import type { Logger } from 'pino';
import type { Settings } from '../config/settings';
import { SYSTEM_ENV } from '../env/system-env';
import { idleMarkOf, summaryOf } from '../features/upkeep/archiving';
import { OperatorError } from '../lib/operator-error';
import { backUp } from '../storage/sqlite/backup';
import { openDatabase } from '../storage/sqlite/folder';
import { formatOf } from '../storage/sqlite/schema';
import { addressFor } from './banner';
import { compact } from './compact';
import { move } from './move';
import { checkPack, listPacks } from './packs';
import { restore } from './restore';
import { needVoyages, openStore } from './storage';
import { verify } from './verify';

async function describe(id: string, tools: LedgerTools): Promise<string> {
  const ledger = await Ledger.open(id, tools);
  if (ledger) return summaryOf(ledger);
  const mark = await idleMarkOf(tools.store, id);
  return mark ? `${mark.summary}  (archived)` : 'deleted';
}

async function listTables(tools: LedgerTools, { data, database }: Settings): Promise<string> {
  const lines: string[] = [];
  for (const { id, at } of await tools.store.tables()) {
    const description = await describe(id, tools).catch((error) => `cannot be opened: ${messageOf(error)}`);
    lines.push(`${id}  ${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC  ${description}`);
  }
  const heading = `${'Table'.padEnd(22)}${'Last move'.padEnd(22)}${'Size'.padEnd(11)}Place and players`;
  const place = database?.name ?? data;
  return lines.length ? [`In ${place}:`, heading, ...lines].join('\n') : `There are no tables yet in ${place}.`;
}

const noTable = (id: string) => new OperatorError(`There is no table "${id}". The command "tables" lists them.`);

/** Even one that can no longer be opened. */
async function deleteTable(id: string, tools: LedgerTools): Promise<string> {
  if (!(await tools.store.hasCommand(id, FOUNDING))) throw noTable(id);
  const description = await describe(id, tools).catch(() => '');
  await tools.store.erase(id);
  return `Deleted ${id}  ${description}`.trim();
}

async function keeperLink(id: string, tools: LedgerTools, settings: Settings): Promise<string> {
  await tools.store.wake?.(id);
  const ledger = await Ledger.open(id, tools);
  if (!ledger) throw noTable(id);
  const key = SYSTEM_ENV.newSecret();
  const answer = await ledger.write({
    id: `host:${SYSTEM_ENV.newSecret()}`,
    admit: () => null,
    check: () => null,
    decide: (table) =>
      decideKeeperLink({ table, presence: {}, limits: settings.limits }, SYSTEM_ENV.hashKey(key), SYSTEM_ENV),
  });
  if (!answer.ok) throw new OperatorError(answer.reason);
  const name = signatureOf(ledger.table, need(ledger.table, 'offices').keeper);
  const hint = settings.publicUrl ? '' : ' If the server has another address, put that in front of the #.';
  return `This now opens the seat of ${name}, the keeper.${hint}\n${addressFor(settings, settings.port)}#/seat/${id}/${key}`;
}

async function backup(file: string, { data, database }: Settings): Promise<string> {
  if (database) {
    throw new OperatorError(
      `--database-url or WDS_DATABASE_URL names ${database.name}. Back that up with PostgreSQL’s own tool: pg_dump --format=custom --file=FILE DATABASE`,
    );
  }
  needVoyages(data);
  const sql = openDatabase(data);
  try {
    backUp(sql, file);
    const format = formatOf(sql);
    const older = `\nIt has format ${format}, as the database does, so the older version can open it. It holds the withdrawn words that the upgrade will erase.`;
    return `Backed up to ${file}${format < FORMAT ? older : ''}`;
  } finally {
    sql.close();
  }
}

const USAGES: Record<string, string> = {
  tables: 'tables',
  delete: 'delete TABLE',
  compact: 'compact',
  backup: 'backup FILE',
  restore: 'restore FILE',
  'keeper-link': 'keeper-link TABLE',
  move: 'move',
  verify: 'verify FILE',
  packs: 'packs',
  'check-pack': 'check-pack FILE',
};

/** Does one of the host's commands, and returns what to print. A move, a restore and a compaction refuse to run beside a server. */
export async function runCommand(settings: Settings, log: Logger): Promise<string> {
  const [command = '', subject = ''] = settings.words;
  const usage = Object.hasOwn(USAGES, command) ? USAGES[command] : undefined;
  if (!usage) throw new OperatorError(`There is no command "${command}". See --help.`);
  if (usage.split(' ').length !== settings.words.length)
    throw new OperatorError(`Usage: wine-dark-sea ${usage} [options]`);
  if (command === 'packs') return listPacks(settings);
  if (command === 'check-pack') return checkPack(subject);
  if (command === 'verify') return verify(subject);
  if (command === 'backup') return backup(resolve(subject), settings);
  if (command === 'restore') return restore(resolve(subject), settings, log);
  if (command === 'move') return move(settings);
  if (command === 'compact') return compact(settings);

  const tools = { store: await openStore(settings, command === 'tables' ? 'read' : 'write'), log, now: SYSTEM_ENV.now };
  try {
    if (command === 'tables') return await listTables(tools, settings);
    return await (command === 'delete' ? deleteTable(subject, tools) : keeperLink(subject, tools, settings));
  } finally {
    await tools.store.close();
  }
}
