import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs the built server, or another command, as a host would. */
export function launch(
  args: string[],
  variables: Record<string, string> = {},
  command = [process.execPath, 'dist/server/main.js'],
) {
  const [program = '', ...leading] = command;
  const inherited = Object.entries(process.env).filter(([name]) => !/^(WDS_|PORT$)/.test(name));
  const child = spawn(program, [...leading, ...args], { env: { ...Object.fromEntries(inherited), ...variables } });
  const printed = { out: '', err: '' };
  child.stdout.on('data', (chunk) => {
    printed.out += chunk;
  });
  child.stderr.on('data', (chunk) => {
    printed.err += chunk;
  });
  const exit = once(child, 'close').then(([code]) => ({ code, ...printed }));

  /** The address that it prints once it is listening. */
  function address(): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const url = /is at (http\S+)\n/.exec(printed.out)?.[1];
        if (url) resolve(url);
      };
      child.stdout.on('data', look);
      look();
      void exit.then(({ err }) => reject(new Error(`It ended without listening: ${err}`)));
    });
  }

  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return exit;
  }

  return { address, exit, stop };
}
