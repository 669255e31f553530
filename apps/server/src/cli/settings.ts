import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { HostProblem, messageOf } from '../problem';

export type Settings = { port: number; host: string; data: string };

type Variables = Record<string, string | undefined>;

const FLAGS = {
  port: ['N', 'The port to listen on (default 3000; 0 picks a free one)'],
  host: ['H', 'The address to listen on (default 127.0.0.1; 0.0.0.0 lets friends in)'],
  data: ['DIR', "The folder that voyages are kept in (default: your user's data folder)"],
} as const;

type Flag = keyof typeof FLAGS;

function variableFor(flag: string): string {
  return `WDS_${flag.toUpperCase().replaceAll('-', '_')}`;
}

export const HELP = `The Wine Dark Sea: a story game to play with friends in the browser.

Usage: wine-dark-sea [options]      (from a checkout: npm start -- [options])

${Object.entries(FLAGS)
  .map(([flag, [value, meaning]]) => `  ${`--${flag} ${value}`.padEnd(14)}${variableFor(flag).padEnd(11)}${meaning}`)
  .join('\n')}
  ${'--help'.padEnd(25)}Show this

A flag wins over its environment variable. PORT is read when WDS_PORT is not set.`;

function defaultDataFolder(variables: Variables): string {
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    win32: variables.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'),
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  return join(
    folders[process.platform] ?? (variables.XDG_DATA_HOME || join(homedir(), '.local', 'share')),
    'wine-dark-sea',
  );
}

export function readSettings(args: string[], variables: Variables): Settings | 'help' {
  const options = Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, { type: 'string' } as const]));
  let values: Record<string, string | boolean | undefined>;
  try {
    ({ values } = parseArgs({ args, options: { ...options, help: { type: 'boolean', short: 'h' } } }));
  } catch (error) {
    throw new HostProblem(`${messageOf(error).split(/\.\s/)[0]}. See --help.`);
  }
  if (values.help) return 'help';

  const given = (flag: Flag) => String(values[flag] ?? variables[variableFor(flag)] ?? '') || undefined;
  const port = given('port') ?? (variables.PORT || '3000');
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new HostProblem(`The port must be a whole number from 0 to 65535, not "${port}".`);
  }
  return {
    port: Number(port),
    host: given('host') ?? '127.0.0.1',
    data: resolve(variables.INIT_CWD ?? '', given('data') ?? defaultDataFolder(variables)),
  };
}
