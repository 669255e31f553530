import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const PAGES = 'dist/web';

/** Gzipped kilobytes of the built page's scripts and preloads, and of all that they import statically. */
export async function firstScreenKb(): Promise<number> {
  const page = readFileSync(`${PAGES}/index.html`, 'utf8');
  const named = [...page.matchAll(/(?:src|href)="([^"]+\.js)"/g)].map(([, path = '']) => posix.join(PAGES, path));
  if (named.length === 0) throw new Error('The built page names no script.');
  const { metafile } = await build({
    entryPoints: named,
    outdir: 'unwritten',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    metafile: true,
    logLevel: 'error',
  });
  const needed = new Set(named);
  for (const file of needed) {
    for (const { kind, path, external } of metafile.inputs[file]?.imports ?? [])
      if (kind === 'import-statement' && !external) needed.add(path);
  }
  return [...needed].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}
