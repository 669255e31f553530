import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Placement, SLOTS } from './placement';
import type { Role } from './pool';

// docs/dice.md states all of this exactly, for other people's checkers. It is part of the stored format.

/** The two hashes that the proofs use. The server has faster ones from its system, and browsers check it with these. */
export type Hashes = { sha256Hex(text: string): string; hmacSha256(key: string, text: string): Uint8Array };

export const PORTABLE_HASHES: Hashes = {
  sha256Hex: (text) => bytesToHex(sha256(utf8ToBytes(text))),
  hmacSha256: (key, text) => hmac(sha256, utf8ToBytes(key), utf8ToBytes(text)),
};

export function sealOf(seed: string, hashes = PORTABLE_HASHES): string {
  return hashes.sha256Hex(`seed:${seed}`);
}

export function commitmentOf(contribution: string): string {
  return PORTABLE_HASHES.sha256Hex(`contribution:${contribution}`);
}

/** The salt keeps anyone from trying the few hundred placements until one fits. */
export function lockOf(salt: string, placement: Placement, hashes = PORTABLE_HASHES): string {
  return hashes.sha256Hex(`lock:${salt}:${SLOTS.map((slot) => placement[slot] ?? 0).join('')}`);
}

/** A side that has no browser, such as the Fates, contributes nothing. */
export type Contributions = Record<Role, string | null>;

/** The largest multiple of six that a byte can reach. Using the bytes from here up would favour the low faces. */
const FAIR_BYTES = 252;

export function deriveFaces(
  seed: string,
  { active, resisting }: Contributions,
  count: number,
  hashes = PORTABLE_HASHES,
): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const bytes = hashes.hmacSha256(seed, `${active ?? ''}:${resisting ?? ''}:${block}`);
    for (const byte of bytes) if (byte < FAIR_BYTES && faces.length < count) faces.push(1 + (byte % 6));
  }
  return faces;
}
