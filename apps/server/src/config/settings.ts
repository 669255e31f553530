import { randomBytes } from 'node:crypto';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '@wine-dark-sea/host';
import { addressFrom, type DatabaseAddress, isDatabaseAddress } from '../lib/database-address';
import { LIMITS, type ServerLimits } from '../lib/limits';
import { OperatorError } from '../lib/operator-error';

export type Settings = {
  port: number;
  host: string;
  data: string;
  /** With this, voyages are kept in PostgreSQL and not in `data`. */
  database: DatabaseAddress | null;
  /** The same database with no pooler between, if `database` has one. */
  listen: DatabaseAddress | null;
  metrics: { port: number; host: string } | null;
  /** Ends in a slash. */
  publicUrl: string | null;
  trustProxy: number;
  /** Whether to open a public address through a tunnel. */
  share: boolean;
  /** What it takes to start a table, if anything. */
  password: string | null;
  /** The folder for scheduled backups. */
  backups: string | null;
  /** Where alerts may be sent, besides the known services. */
  alertOrigins: string[];
  /** A folder of packs to play with, besides the game's own. */
  packs: string | null;
  /** Whether `packs` answers in JSON. */
  json: boolean;
  logLevel: string;
  limits: ServerLimits;
  /** What follows the options: nothing to serve, or a command for the host. */
  words: string[];
};

type Variables = Record<string, string | undefined>;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

const MISPLACED = 'A database’s address goes after --database-url, or in WDS_DATABASE_URL.';

export const FLAGS: Record<string, [value: string, meaning: string]> = {
  port: ['N', 'The port (default 3000; 0 picks a free one)'],
  host: ['H', 'The address to listen on (default 127.0.0.1; 0.0.0.0 lets friends in)'],
  data: ['DIR', "Where voyages are kept (default: your user's data folder)"],
  'database-url': ['URL', 'Keep voyages in this PostgreSQL database instead, which several servers may share'],
  'listen-url': ['URL', 'The same database’s direct address, if --database-url is a pooler in transaction mode'],
  'public-url': ['URL', 'The address that friends use, behind a proxy or a tunnel. It may have a path.'],
  'trust-proxy': ['N', 'How many proxies stand in front, whose X-Forwarded headers to believe (default 0)'],
  password: ['TEXT', 'Ask for this before starting a table. Joining one needs only its link.'],
  backups: ['DIR', 'Back up to this folder on a schedule'],
  'alert-origins': ['LIST', 'Also send alerts to these origins, such as your own ntfy, with commas between them'],
  packs: ['DIR', 'Also play with the packs of islands in this folder'],
  'log-level': ['L', `One of ${LOG_LEVELS.join(', ')} (default info)`],
  'metrics-port': ['N', 'Serve Prometheus metrics on this port (default: none are served)'],
  'metrics-host': ['H', 'The address to serve them on (default 127.0.0.1)'],
  ...Object.fromEntries(
    Object.values(LIMITS).map(({ flag, meaning, usual, least, most }) => [
      flag,
      ['N', `${meaning} (${least} to ${most}; default ${usual})`],
    ]),
  ),
};

export function variableFor(flag: string): string {
  return `WDS_${flag.toUpperCase().replaceAll('-', '_')}`;
}

function defaultDataFolder(variables: Variables): string {
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    win32: variables.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'),
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  const base = folders[process.platform] ?? (variables.XDG_DATA_HOME || join(homedir(), '.local', 'share'));
  return join(base, 'wine-dark-sea');
}

function wholeNumber(what: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new OperatorError(`${what} must be a whole number from ${least} to ${most}, not "${text}".`);
}

function publicUrlFrom(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new OperatorError(`--public-url must look like https://example.org/sea/, not "${text}".`);
  }
  return url.origin + url.pathname.replace(/\/*$/, '/');
}

function originsFrom(list: string): string[] {
  return list
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((text) => {
      const url = URL.parse(text);
      if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
      throw new OperatorError('Each of --alert-origins must look like https://ntfy.example.org, with no path.');
    });
}

function limitsFrom(given: (flag: string) => string | undefined): ServerLimits {
  function limit(name: keyof ServerLimits, floor = 0): number {
    const { flag, usual, least, most } = LIMITS[name];
    const text = given(flag);
    return text === undefined ? Math.max(usual, floor) : wholeNumber(`--${flag}`, text, Math.max(least, floor), most);
  }
  const [text, tableMb] = [limit('text'), limit('tableMb')];
  return {
    text,
    // The longest text must fit in a message, at eight bytes for an emoji with its skin tone.
    messageKb: limit('messageKb', Math.ceil((8 * text) / 1024) + 1),
    depth: limit('depth'),
    tableMb,
    // A full table must still open from its file, even after an editor has indented it.
    fileMb: limit('fileMb', Math.min(3 * tableMb, LIMITS.fileMb.most)),
    storageMb: limit('storageMb'),
    idleSeconds: limit('idleSeconds'),
    seats: limit('seats'),
    tabs: limit('tabs'),
    spectators: limit('spectators'),
    figures: limit('figures'),
    pictureKb: limit('pictureKb'),
    pictures: limit('pictures'),
    commands: limit('commands'),
    newTables: limit('newTables'),
    portDays: limit('portDays'),
    archiveDays: limit('archiveDays'),
    backupHours: limit('backupHours'),
    backupsKept: limit('backupsKept'),
  };
}

export function readSettings(args: string[], variables: Variables): Settings | 'help' | 'version' {
  const options = Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, { type: 'string' } as const]));
  let parsed: { values: Record<string, string | boolean | undefined>; positionals: string[] };
  try {
    parsed = parseArgs({
      args,
      allowPositionals: true,
      options: {
        ...options,
        json: { type: 'boolean' },
        share: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean' },
      },
    });
  } catch (error) {
    const [cause = ''] = messageOf(error).split(/\.\s/);
    throw new OperatorError(isDatabaseAddress(cause) ? MISPLACED : `${cause}. See --help.`);
  }
  if (parsed.values.help) return 'help';
  if (parsed.values.version) return 'version';

  const given = (flag: string) => String(parsed.values[flag] ?? variables[variableFor(flag)] ?? '') || undefined;
  // Anywhere else, a complaint about it would quote its password.
  const others = Object.keys(FLAGS).flatMap((flag) =>
    /^(database|listen)-url$/.test(flag) ? [] : (given(flag) ?? []),
  );
  if ([...parsed.positionals, ...others].some(isDatabaseAddress)) throw new OperatorError(MISPLACED);
  const [database, metricsPort, metricsHost] = [given('database-url'), given('metrics-port'), given('metrics-host')];
  const [packs, json] = [given('packs'), parsed.values.json === true];
  if (json && parsed.positionals[0] !== 'packs') throw new OperatorError('--json goes only with the command "packs".');
  if (metricsHost && !metricsPort) throw new OperatorError('--metrics-host needs --metrics-port.');
  const [publicUrl, logLevel = 'info'] = [given('public-url'), given('log-level')];
  if (!LOG_LEVELS.includes(logLevel)) throw new OperatorError(`--log-level must be one of ${LOG_LEVELS.join(', ')}.`);
  const [share, backups] = [parsed.values.share === true, given('backups')];
  const settled = ['public-url', 'trust-proxy', 'host'].find(given);
  if (share && settled)
    throw new OperatorError(`--share sets --${settled} by itself. Leave out that flag, and ${variableFor(settled)}.`);
  if (share && parsed.positionals.length) throw new OperatorError('--share is for serving, and goes with no command.');
  const listen = given('listen-url');
  if (listen && !database) throw new OperatorError('--listen-url needs --database-url.');
  if (backups && database) throw new OperatorError('--backups is for SQLite. Schedule pg_dump for PostgreSQL.');
  return {
    port: wholeNumber('The port', given('port') ?? (variables.PORT || '3000'), 0, 65535),
    host: given('host') ?? '127.0.0.1',
    data: resolve(given('data') ?? defaultDataFolder(variables)),
    database: database ? addressFrom(database) : null,
    listen: listen ? addressFrom(listen, '--listen-url') : null,
    metrics: metricsPort
      ? { port: wholeNumber('--metrics-port', metricsPort, 0, 65535), host: metricsHost ?? '127.0.0.1' }
      : null,
    publicUrl: publicUrl ? publicUrlFrom(publicUrl) : null,
    trustProxy: share ? 1 : wholeNumber('--trust-proxy', given('trust-proxy') ?? '0', 0, 10),
    share,
    password: given('password')?.trim().normalize() || (share ? randomBytes(16).toString('base64url') : null),
    backups: backups ? resolve(backups) : null,
    alertOrigins: originsFrom(given('alert-origins') ?? ''),
    packs: packs ? resolve(packs) : null,
    json,
    logLevel,
    limits: limitsFrom(given),
    words: parsed.positionals,
  };
}
