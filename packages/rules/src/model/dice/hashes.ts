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

/** The one source of dice: each call gives the next face, for a die of that many sides. */
export function dieFrom(seed: string, { active, resisting }: Contributions, hashes = PORTABLE_HASHES) {
  const bytes: number[] = [];
  let block = 0;
  function nextByte(): number {
    if (bytes.length === 0) bytes.push(...hashes.hmacSha256(seed, `${active ?? ''}:${resisting ?? ''}:${block++}`));
    return bytes.shift() ?? 0;
  }
  return (sides: number): number => {
    const range = sides > 256 ? 65_536 : 256;
    for (;;) {
      const value = sides > 256 ? 256 * nextByte() + nextByte() : nextByte();
      // Values past the last whole multiple of `sides` would favour the low faces.
      if (value < range - (range % sides)) return 1 + (value % sides);
    }
  };
}

export function deriveFaces(
  seed: string,
  contributions: Contributions,
  count: number,
  hashes = PORTABLE_HASHES,
): number[] {
  const die = dieFrom(seed, contributions, hashes);
  return Array.from({ length: count }, () => die(6));
}
