import { createHash, createHmac, hash, randomFillSync, randomInt, timingSafeEqual } from 'node:crypto';
import { deriveFaces, type Env, type Hashes } from '@wine-dark-sea/rules/core';
import { solution } from './solver';

const stock = Buffer.alloc(4096);
let spent = stock.length;

/** Asking the system costs much the same for many bytes as for few. Each byte is used once. */
function randomText(bytes: number): string {
  if (spent + bytes > stock.length) {
    randomFillSync(stock);
    spent = 0;
  }
  spent += bytes;
  return stock.toString('base64url', spent - bytes, spent);
}

function newSecret(): string {
  return randomText(16);
}

const hashes: Hashes = {
  sha256Hex: (text) => hash('sha256', text),
  hmacSha256: (key, text) => createHmac('sha256', key).update(text).digest(),
};

/** The real clock, and the system's cryptographic generator. */
export const SYSTEM_ENV: Env = {
  now: () => Date.now(),
  newId: () => randomText(9),
  newSecret,
  hashKey: (key) => hashOf('seat', key),
  pick: (below) => randomInt(below),
  solution,
  newSeeds: () => ({ active: newSecret(), resisting: newSecret() }),
  hashes,
  faces: (seed, contributions, count) => deriveFaces(seed, contributions, count, hashes),
};

/** Secrets are random and long, so a plain hash is enough. `purpose` keeps two hashes of one secret unrelated. */
export function hashOf(
  purpose: 'seat' | 'table' | 'link' | 'build' | 'picture' | 'command',
  content: string | Buffer,
): string {
  return createHash('sha256').update(`${purpose}:`).update(content).digest('base64url');
}

export function sameSecret(offered: string, real: string | null): boolean {
  return real !== null && timingSafeEqual(Buffer.from(hashOf('link', offered)), Buffer.from(hashOf('link', real)));
}
