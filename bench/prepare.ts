// Installs the peers if they are missing, checks the files that import them, and bundles the benchmark.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

function run(command: string, cwd = '.'): void {
  if (spawnSync(command, { cwd, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

const [lock, stamp] = [readFileSync('bench/package-lock.json', 'utf8'), 'bench/node_modules/.installed'];
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  console.error('Installing the peers…');
  run('npm ci --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error', 'bench');
  writeFileSync(stamp, lock);
}
run('tsc -p bench');

// Run through tsx, the load and the peers would pay for its loader and for the names that it gives to closures.
await build({
  entryPoints: ['bench/main.ts', 'bench/servers/*-server.ts', 'bench/peers/*-server.ts'],
  entryNames: '[name]',
  outdir: 'bench/dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  external: ['libsql', '@colyseus/*', 'boardgame.io/dist/*'],
  alias: {
    // An alias is resolved from the root, so the floor has the product's Socket.IO and not boardgame.io's.
    'socket.io': 'socket.io',
    // Node cannot import a folder.
    'boardgame.io/server': 'boardgame.io/dist/cjs/server.js',
  },
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
});
// The islands are read from beside the script that asks for them.
cpSync('packages/content/en', 'bench/dist/en', { recursive: true });
