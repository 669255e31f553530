// Installs and builds whatever is missing or stale. It runs before anything is installed, so it is plain JavaScript
// (type-checked all the same) and imports packages only after the install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !['node_modules', 'test', 'testkit'].includes(name));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** @type {Promise<void> | undefined} */
let turn;

/**
 * Does the work unless `stamp` records that it was done for these same inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void | Promise<void>} work
 */
async function unlessFresh(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  const digest = hash.digest('hex');
  const isFresh = () => existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;
  if (isFresh()) return;
  turn ??= takeTurn();
  await turn;
  if (isFresh()) return;
  await work();
  writeFileSync(stamp, digest);
}

/** Waits for any other run in this folder to end, since two at once would pull away each other's files. */
async function takeTurn() {
  const lock = '.preparing';
  for (let told = false; ; told = true, await sleep(250)) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      return void process.on('exit', () => rmSync(lock, { force: true }));
    } catch (error) {
      if (Object(error).code !== 'EEXIST') throw error;
    }
    if (!told) console.error(`Waiting for another install or build here. If there is none, delete ${lock}.`);
    try {
      process.kill(Number(readFileSync(lock, 'utf8')), 0);
    } catch (error) {
      // Its holder was killed.
      if (Object(error).code === 'ESRCH') rmSync(lock, { force: true });
    }
  }
}

function install() {
  console.error('Installing dependencies…');
  // Each flag undoes a setting that an outer npm, such as a global install from git, may have passed down.
  const command =
    'npm ci --include=dev --ignore-scripts --global=false --dry-run=false --install-links=false --no-audit --no-fund --loglevel=error';
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status === 0) return;
  console.error('The install failed. Check the network, and that Node is 20.19 or later, then try again.');
  process.exit(1);
}

/** Leaves a `.br` and a `.gz` beside the file, so that the server never compresses. @param {string} file */
async function compress(file) {
  const bytes = readFileSync(file);
  // The best brotli is ten times slower than the next, so only what every visitor waits for gets it.
  const params = { [constants.BROTLI_PARAM_QUALITY]: /[\\/](index|main|Pages)-/.test(file) ? 11 : 9 };
  const [br, gz] = await Promise.all([
    promisify(brotliCompress)(bytes, { params }),
    promisify(gzip)(bytes, { level: 9 }),
  ]);
  writeFileSync(`${file}.br`, br);
  writeFileSync(`${file}.gz`, gz);
}

async function build() {
  console.error('Building…');
  const [vite, esbuild] = await Promise.all([import('vite'), import('esbuild')]);
  rmSync('dist', { recursive: true, force: true });
  process.env.NODE_ENV = 'production';
  await vite.build({ logLevel: 'warn' });
  const compressing = filesIn('dist/web/assets')
    .filter((file) => /\.(js|json|css|svg)$/.test(file))
    .map(compress);
  // Other alphabets' fonts are kept as they are first used.
  const files = readdirSync('dist/web/assets')
    .filter((name) => /\.(js|css|svg)$|-latin-\d.*\.woff2$/.test(name))
    .map((name) => `assets/${name}`);
  const folders = readdirSync('dist/web/assets').filter((name) => existsSync(`dist/web/assets/${name}/words.json`));
  const languages = Object.fromEntries(
    folders.map((name) => [name.split('.')[0], [`assets/${name}/words.json`, `assets/${name}/pages.json`]]),
  );
  const id = createHash('sha256').update(readFileSync('dist/web/index.html')).digest('hex').slice(0, 12);
  await esbuild.build({
    entryPoints: { 'service-worker': 'apps/web/service-worker/main.ts' },
    outdir: 'dist/web',
    bundle: true,
    define: { BUILD: JSON.stringify({ id, files, languages }) },
  });
  await esbuild.build({
    entryPoints: { main: 'apps/server/src/cli/main.ts', 'solver-thread': 'apps/server/src/env/solver-worker.ts' },
    outdir: 'dist/server',
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    external: ['libsql'],
    // The CommonJS packages in the bundle still call require.
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  });
  for (const name of readdirSync('packages/content'))
    if (existsSync(`packages/content/${name}/grammar.json`))
      cpSync(`packages/content/${name}`, `dist/server/${name}`, {
        recursive: true,
        filter: (file) => !/\.(md|pot)$/.test(file),
      });
  await Promise.all(compressing);
}

/** `wine-dark-sea/rules`, for other programs. */
async function buildRules() {
  const [esbuild, { generateDtsBundle }] = await Promise.all([import('esbuild'), import('dts-bundle-generator')]);
  const filePath = 'packages/rules/src/index.ts';
  const outfile = 'dist/rules/index.js';
  await esbuild.build({ entryPoints: [filePath], outfile, bundle: true, format: 'esm', external: ['zod'] });
  const [types = ''] = generateDtsBundle([{ filePath, output: { noBanner: true, exportReferencedTypes: false } }], {
    preferredConfigPath: 'packages/tsconfig.json',
  });
  // The generator leaves out this import, though the types that are inferred from schemas need it.
  writeFileSync('dist/rules/index.d.ts', `import type * as z from 'zod/mini';\n${types}`);
}

// As the `prepare` step of an install, npm has just put the dependencies in place, and must not have them pulled away.
const justInstalled =
  process.env.npm_lifecycle_event === 'prepare' &&
  /^(install|ci)$/.test(process.env.npm_command ?? '') &&
  existsSync('node_modules/vite');
await unlessFresh('node_modules/.installed', ['package-lock.json'], justInstalled ? () => {} : install);
if (!process.argv.includes('--no-build')) {
  const sources = [
    'apps',
    'packages',
    'docs',
    'vite.config.ts',
    'package-lock.json',
    'scripts/prepare.js',
    'scripts/build',
  ];
  await unlessFresh('dist/.built', sources, build);
  // Only a package needs this, so starting and testing do not wait for it.
  if (process.env.npm_lifecycle_event === 'prepare') await unlessFresh('dist/.rules', ['packages/rules'], buildRules);
}
