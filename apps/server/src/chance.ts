import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Env } from '@wine-dark-sea/rules/table/scene';
import { solution } from './solving';

function dice(count: number): number[] {
  return Array.from({ length: count }, () => randomInt(1, 7));
}

/** The real clock, and the system's cryptographic generator. */
export const SYSTEM_ENV: Env = {
  now: () => Date.now(),
  newId: () => randomBytes(9).toString('base64url'),
  newSecret: () => randomBytes(16).toString('base64url'),
  hashKey: (key) => hashOf('seat', key),
  pick: (below) => randomInt(below),
  solution,
  roll: (pools) => ({ active: dice(pools.active), resisting: dice(pools.resisting) }),
};

/** Secrets are random and long, so a plain hash is enough. `purpose` keeps two hashes of one secret unrelated. */
export function hashOf(purpose: 'seat' | 'table' | 'link' | 'build' | 'picture', content: string | Buffer): string {
  return createHash('sha256').update(`${purpose}:`).update(content).digest('base64url');
}

export function sameSecret(offered: string, real: string | null): boolean {
  return real !== null && timingSafeEqual(Buffer.from(hashOf('link', offered)), Buffer.from(hashOf('link', real)));
}
