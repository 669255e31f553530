import * as z from 'zod/mini';
import { count, id, line, msg, prose } from '../../lib';
import { marinerSheet } from './crew';
import { fate, scores } from './scores';

/** A point on Odysseus's path across the graph. */
export const waypoint = z.strictObject({ kind: z.literal('waypoint'), id, order: count, scores });

/** A seat's unspent points, under the seat's id. */
export const purse = z.strictObject({ kind: z.literal('purse'), id, points: scores });

/** Seats that have had their say on whether a character's score may reach 0. */
const says = z.array(z.strictObject({ seat: id, character: id, fate }));

export const reckoning = z.strictObject({
  kind: z.literal('reckoning'),
  id: z.literal('reckoning'),
  /** Renewed whenever the result could change, so that the GM settles only what they saw. */
  pledges: id,
  consents: says,
  refusals: z.optional(says),
  done: z.array(id),
  /** The seats that have left their line to remember. */
  remembered: z.optional(z.array(id)),
});

export const direction = z.literal([1, -1]);

/** One point, promised to one score. */
export const pledge = z.strictObject({ kind: z.literal('pledge'), id, seat: id, character: id, fate, direction });
export type Pledge = z.infer<typeof pledge>;

/** One point of each kind, promised for a new mariner. */
export const recruit = z.strictObject({ kind: z.literal('recruit'), id, seat: id, sheet: marinerSheet });

/** A seat's closing passage, under the seat's id. */
export const epilogue = z.strictObject({
  kind: z.literal('epilogue'),
  id,
  order: count,
  by: z.string(),
  text: prose,
  passage: id,
});

export const invocationWords = line(msg('an-invocation', 'An invocation'), 300);

/** A recent death, whose invocation can still be replaced. A null narrator is the GM. */
export const openInvocation = z.strictObject({
  kind: z.literal('elegy'),
  id,
  name: z.string(),
  words: invocationWords,
  narrator: z.nullable(id),
});
export type OpenInvocation = z.infer<typeof openInvocation>;

const owing = z.discriminatedUnion('type', [
  /** A point that a conflict has forced. */
  z.strictObject({ type: z.literal('toll'), fate, cause: z.enum(['twist', 'cheated']) }),
  /** A mariner who must die or desert. */
  z.strictObject({ type: z.literal('mariner') }),
  /** An epithet that must fall away, or may return. */
  z.strictObject({ type: z.literal('stripping') }),
  /** An epithet that has been won, whole or by one trait. */
  z.strictObject({ type: z.literal('epithet'), owner: id, epithet: id, whole: z.boolean() }),
]);
export type ChoiceTerms = z.infer<typeof owing>;

/** A choice that the game is waiting for, from whoever plays `character`. */
export const pendingChoice = z.strictObject({ kind: z.literal('debt'), id, order: count, character: id, owing });
export type PendingChoice = z.infer<typeof pendingChoice>;
export type PendingChoiceOf<Type extends ChoiceTerms['type']> = PendingChoice & {
  owing: Extract<ChoiceTerms, { type: Type }>;
};
