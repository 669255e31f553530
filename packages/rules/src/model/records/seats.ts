import * as z from 'zod/mini';
import { complaint, count, id, line, msg } from '../../lib';

const playerName = line(msg('your-name', 'Your name'), 30);

/** Whether a name would pass for one that the game itself signs with, however it is spaced or capitalised. */
export function isReserved(name: string): boolean {
  return /^(thefates|aformerplayer)$/i.test(name.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, ''));
}

/** For a new seat. One that is already stored keeps its name. */
export const newName = playerName.check(
  z.refine(
    (name) => !isReserved(name),
    complaint(msg('game-itself-goes', 'The game itself goes by that name. Choose another.')),
  ),
);

export const seat = z.strictObject({
  kind: z.literal('seat'),
  id,
  order: count,
  name: playerName,
  /** Whom the seat's secrets are addressed to. A new holder cannot read an earlier one's. */
  holder: id,
  /** It came out of a saved file, and nobody has claimed it yet. */
  vacant: z.boolean(),
});
export type Seat = z.infer<typeof seat>;

export const offices = z.strictObject({
  kind: z.literal('offices'),
  id: z.literal('offices'),
  gm: id,
  keeper: id,
  /** Spectators may react, and vote on twists. */
  crowd: z.optional(z.boolean()),
});

/** The secrets in the table's links. A closed link has none. */
export const links = z.strictObject({
  kind: z.literal('links'),
  id: z.literal('links'),
  player: z.nullable(id),
  spectator: z.nullable(id),
  /** It opens the book alone, and is closed until the keeper opens it. */
  book: z.optional(z.nullable(id)),
});

/** The hash of a seat's secret, under the seat's id. */
export const key = z.strictObject({ kind: z.literal('key'), id, hash: id });

/** Someone with the player link asks for a seat that is taken. Its id is the hash of their secret. */
export const seatRequest = z.strictObject({
  kind: z.literal('seatRequest'),
  id,
  seat: id,
  /** The player link's secret when it was made. It lapses with that link. */
  invite: id,
  /** It shows on the asker's screen too, so that they can be told from a stranger who asks at the same time. */
  number: count,
  /** The players who have let them in so far, if the seat is the keeper's. */
  agreed: z.array(id),
});
export type SeatRequest = z.infer<typeof seatRequest>;
