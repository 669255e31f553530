import { createHash, createHmac, hash, randomInt, timingSafeEqual } from 'node:crypto';
import type { Env, Hashes } from '@wine-dark-sea/rules/core';
import { checkableDice, librariesOf } from '@wine-dark-sea/rules/core';
import { nanoid } from 'nanoid';
import { OWN_PACKS } from './languages';
import { solution } from './solver';

/** 132 bits, in the letters of base64url. */
function newSecret(): string {
  return nanoid(22);
}

const hashes: Hashes = {
  sha256Hex: (text) => hash('sha256', text),
  hmacSha256: (key, text) => createHmac('sha256', key).update(text).digest(),
};

/** The real clock, and the system's cryptographic generator. */
export const SYSTEM_ENV: Env = {
  now: () => Date.now(),
  newId: () => nanoid(12),
  newSecret,
  hashKey: (key) => hashOf('seat', key),
  pick: (below) => randomInt(below),
  solution,
  dice: checkableDice(newSecret, hashes),
  library: librariesOf(OWN_PACKS),
};

/** Secrets are random and long, so a plain hash is enough. `purpose` keeps two hashes of one secret unrelated. */
export function hashOf(
  purpose: 'address' | 'password' | 'seat' | 'table' | 'link' | 'build' | 'picture' | 'command',
  content: string | Buffer,
): string {
  return createHash('sha256').update(`${purpose}:`).update(content).digest('base64url');
}

export function sameSecret(offered: string, real: string | null): boolean {
  return real !== null && timingSafeEqual(Buffer.from(hashOf('link', offered)), Buffer.from(hashOf('link', real)));
}

export function unsignedId(id: string): string {
  return hashOf('command', id);
}
