import { createHash, createHmac } from 'node:crypto';
import type { Draw, Env, OpenDraw } from '@wine-dark-sea/rules/core';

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

/** The search blocks the server, and its length is a matter of luck. For a roll this rare it averages half a second. */
const RAREST = 100_000;

/** These faces, in any order, come up once in this many rolls. */
function rarityOf(faces: readonly number[]): number {
  return faces.reduce((rarity, face, index) => {
    const alike = faces.slice(0, index + 1).filter((other) => other === face).length;
    return (rarity * 6 * alike) / (index + 1);
  }, 1);
}

/**
 * The one place where server and browser tests choose the dice, by searching for seeds. Each side's faces are written
 * as "6 5 1", and come in any order. A pool that is larger than its script is filled with ones. A roll that is too
 * rare to find quickly is refused, so write out a large pool with varied faces.
 */
export function loadedDice(env: Env) {
  const script: Faces[] = [];
  const newSeeds: Env['dice']['newSeeds'] = (pools, commitments) => {
    const fresh = env.dice.newSeeds(pools, commitments);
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
      if (written.some((face) => !/^[1-6]$/.test(String(face))))
        throw new Error(`"${next?.[role]}" is not a list of faces from 1 to 6.`);
      const wanted = Array.from({ length: pools[role] }, (_, index) => written[index] ?? 1).sort();
      const rarity = Math.round(rarityOf(wanted));
      if (rarity > RAREST) throw new Error(`"${wanted.join(' ')}" comes up once in ${rarity} rolls. Vary its faces.`);
      for (let tries = 0; ; tries++) {
        const seed = `${fresh[role]}${String(tries).padStart(7, '0')}`;
        const faces = facesOf(seed, contributions, pools[role]).sort();
        if (faces.every((face, index) => face === wanted[index])) return seed;
      }
    }
    return { active: search('active'), resisting: search('resisting') };
  };
  return { env: { ...env, dice: { ...env.dice, newSeeds } }, next: (faces: Faces) => void script.push(faces) };
}

/**
 * Chooses the faces of open dice, by searching for a nonce that gives them. The proof is sound, but is not the roller's,
 * so a browser only says "Record checked".
 */
export function loadedDraws(env: Env, faceOf: (sides: number) => number): Env {
  function open(seed: string): OpenDraw {
    const wanted: Draw['dice'] = [];
    return {
      die(sides) {
        const face = faceOf(sides);
        wanted.push({ sides, face });
        return face;
      },
      proof() {
        const rarity = wanted.reduce((product, { sides }) => product * sides, 1);
        if (rarity > 2 * RAREST) throw new Error(`Those dice come up once in ${rarity} rolls.`);
        for (let tries = 0; ; tries++) {
          const draw = env.dice.open(seed, `nonce-${tries}`);
          if (wanted.every(({ sides, face }) => draw.die(sides) === face)) return draw.proof();
        }
      },
    };
  }
  return { ...env, dice: { ...env.dice, open } };
}
