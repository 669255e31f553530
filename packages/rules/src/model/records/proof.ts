import * as z from 'zod/mini';
import { complaint, id, msg } from '../../lib';

export const hash = z
  .string()
  .check(
    z.regex(/^[0-9a-f]{64}$/, complaint(msg('hash-64-hexadecimal', 'A hash is 64 hexadecimal digits, in lower case.'))),
  );

const sealed = z.strictObject({
  /** The hash of this side's seed. */
  seal: hash,
  /** The hash of its browser's contribution. */
  commitment: z.nullable(hash),
  /** That contribution has not arrived yet. */
  awaited: z.boolean(),
  /** The salted hash of its placement. */
  lock: z.nullable(hash),
});

/** What binds the server and the two sides during a roll. */
export const seals = z.strictObject({
  kind: z.literal('seals'),
  id: z.literal('seals'),
  roll: id,
  active: sealed,
  resisting: sealed,
});
export type Seals = z.infer<typeof seals>;

const makings = { seed: id, contribution: z.nullable(id), salt: id };

/** What is behind those hashes, until the reveal. */
export const rollSecrets = z.strictObject({
  kind: z.literal('urn'),
  id: z.literal('urn'),
  active: z.strictObject(makings),
  resisting: z.strictObject(makings),
});

const opened = z.strictObject({ ...makings, seal: hash, commitment: z.nullable(hash), lock: hash });

/** Both together, as the chronicle keeps them with a roll. */
export const proof = z.strictObject({ active: opened, resisting: opened });

/** The seed of the next dice that a seat's command draws in the open. Its id is the seat's. */
export const nextSeed = z.strictObject({ kind: z.literal('nextSeed'), id, seed: id });

/** That seed's hash. Only its seat sees it, or its changing would betray a whispered roll. */
export const nextSeal = z.strictObject({ kind: z.literal('nextSeal'), id, holder: id, seal: hash });

/** The dice that one command drew in the open, in order, with what they were made from. */
export const draw = z.strictObject({
  seed: id,
  seal: hash,
  nonce: z.nullable(id),
  dice: z.array(z.strictObject({ sides: z.int().check(z.gte(1), z.lte(65_536)), face: z.int() })),
  /** The sides of the dice that the same command drew before these, for earlier entries. */
  after: z.optional(z.array(z.int().check(z.gte(1), z.lte(65_536)))),
});
export type Draw = z.infer<typeof draw>;
