import * as z from 'zod/mini';
import { between, count, id, msg } from '../../lib';

export const DAY_SECONDS = 24 * 3600;

export const paceSeconds = between(5, 7 * DAY_SECONDS, msg('seconds-move', 'The seconds for a move'));

/** A table is played by post while this exists. */
export const pace = z.strictObject({
  kind: z.literal('pace'),
  id: z.literal('pace'),
  /** How long each move may take. */
  seconds: paceSeconds,
  /** The deadlines that have been missed since anyone last moved. */
  unanswered: count,
  /** The seats that missed their last deadline. */
  late: z.array(id),
  asleep: z.boolean(),
});

/** The time that an awaited seat has left, under the seat's id. Times are in milliseconds since 1970. */
export const clock = z.strictObject({
  kind: z.literal('clock'),
  id,
  /** Renewed for each move. */
  clock: id,
  need: id,
  /** Null if nothing would be done at a deadline. */
  due: z.nullable(count),
  reminded: z.boolean(),
  /** The seat brought this move on itself, and needs no alert. */
  known: z.boolean(),
});
export type Clock = z.infer<typeof clock>;

/** By post, a seat that is passed over: until a time that its player gave, or with none because they stopped answering. */
export const absence = z.strictObject({ kind: z.literal('absence'), id, until: z.nullable(count) });
