import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { deriveFaces } from '@wine-dark-sea/rules/proof/hashes';
import type { Env } from '@wine-dark-sea/rules/table/scene';
import { solution } from './solving';

function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

/** The real clock, and the system's cryptographic generator. */
export const SYSTEM_ENV: Env = {
  now: () => Date.now(),
  newId: () => randomBytes(9).toString('base64url'),
  newSecret,
  hashKey: (key) => hashOf('seat', key),
  pick: (below) => randomInt(below),
  solution,
  newSeeds: () => ({ active: newSecret(), resisting: newSecret() }),
  faces: deriveFaces,
};

/** Secrets are random and long, so a plain hash is enough. `purpose` keeps two hashes of one secret unrelated. */
export function hashOf(purpose: 'seat' | 'table' | 'link' | 'build' | 'picture', content: string | Buffer): string {
  return createHash('sha256').update(`${purpose}:`).update(content).digest('base64url');
}

export function sameSecret(offered: string, real: string | null): boolean {
  return real !== null && timingSafeEqual(Buffer.from(hashOf('link', offered)), Buffer.from(hashOf('link', real)));
}
