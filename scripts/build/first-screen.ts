import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * The scripts that it takes to sit down and play a conflict, by name, with their gzipped sizes in bytes: the page's
 * own, the three signs among which a GM lands with one click, and the island's cards.
 */
export function firstScreen(pages: string): Map<string, number> {
  const assets = join(pages, 'assets');
  const sizes = new Map<string, number>();
  function count(name: string): void {
    if (sizes.has(name)) return;
    const code = readFileSync(join(assets, name), 'utf8');
    sizes.set(name, gzipSync(code, { level: 9 }).length);
    for (const [, needed = ''] of code.matchAll(/(?:from|import)"\.\/([\w.-]+\.js)"/g)) count(needed);
  }
  const page = readFileSync(join(pages, 'index.html'), 'utf8');
  for (const [, name = ''] of page.matchAll(/assets\/([\w.-]+\.js)"/g)) count(name);
  for (const name of readdirSync(assets)) if (/^(Offer|PlanCard)-.*\.js$/.test(name)) count(name);
  return sizes;
}

export function firstScreenKb(pages: string): number {
  return [...firstScreen(pages).values()].reduce((sum, bytes) => sum + bytes, 0) / 1000;
}
