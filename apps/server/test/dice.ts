import { createHash, createHmac } from 'node:crypto';
import type { Env } from '@wine-dark-sea/rules/table/scene';

export type Faces = { active: string; resisting: string };

/** How many contributions a browser under test can draw. See `contributionNumber`. */
export const CONTRIBUTIONS = 4096;

/** 24 bytes, of which the first two are this number and the rest are 0. */
function contributionNumber(number: number): string {
  const bytes = Buffer.alloc(24);
  bytes.writeUInt16BE(number);
  return bytes.toString('base64url');
}

// This and `facesOf` follow docs/dice.md, and share no code with the product.
export function commitmentTo(contribution: string): string {
  return createHash('sha256').update(`contribution:${contribution}`).digest('hex');
}

export function facesOf(seed: string, contributions: readonly (string | null)[], count: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    for (const byte of createHmac('sha256', seed)
      .update(`${contributions.join(':')}:${block}`)
      .digest()) {
      if (byte <= 251) faces.push((byte % 6) + 1);
    }
  }
  return faces.slice(0, count);
}

const KNOWN = new Map(
  Array.from({ length: CONTRIBUTIONS }, (_, number) => contributionNumber(number)).map((known) => [
    commitmentTo(known),
    known,
  ]),
);

const MOST_TRIES = 5_000_000;

/**
 * The one place where server and browser tests choose the dice, by searching for seeds. Each side's faces are written
 * as "6 5 1", and come in any order. A pool that is larger than its script is filled with ones, so keep it under eight.
 */
export function loadedDice(env: Env) {
  const script: Faces[] = [];
  const newSeeds: Env['newSeeds'] = (pools, commitments) => {
    const fresh = env.newSeeds(pools, commitments);
    const next = script.shift();
    if (!next) return fresh;
    const contributions = [commitments.active, commitments.resisting].map((commitment) => {
      if (commitment && !KNOWN.has(commitment))
        throw new Error('Dice cannot be scripted against an unknown contribution.');
      return KNOWN.get(commitment ?? '') ?? null;
    });
    function search(role: keyof Faces): string {
      const written = (next?.[role] ?? '').split(' ').filter(Boolean).map(Number);
      if (written.length > pools[role])
        throw new Error(`"${written.join(' ')}" is more than a pool of ${pools[role]}.`);
      const wanted = Array.from({ length: pools[role] }, (_, index) => written[index] ?? 1)
        .sort()
        .join();
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const seed = `${fresh[role]}${String(tries).padStart(7, '0')}`;
        if (facesOf(seed, contributions, pools[role]).sort().join() === wanted) return seed;
      }
      throw new Error(`No seed was found for ${wanted}.`);
    }
    return { active: search('active'), resisting: search('resisting') };
  };
  return { env: { ...env, newSeeds }, next: (faces: Faces) => void script.push(faces) };
}
