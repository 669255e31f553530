import * as z from 'zod/mini';
import { revealed } from '../conflict/records';
import { loss } from '../crew/records';
import { fate, scores } from '../fate/scores';
import { count, id } from '../table/fields';

// Entries carry names as they stood, so that the chronicle reads without the records.
const stamp = { id, at: count };

const topic = z.enum([
  'seats',
  'gm',
  'cast',
  'crew',
  'voyage',
  'figure',
  'conflict',
  'vulnerability',
  'correction',
  'reckoning',
]);
export type Topic = z.infer<typeof topic>;

const voice = z.enum(['free', 'outcome', 'twist', 'last-words', 'plea', 'epilogue']);
export type Voice = z.infer<typeof voice>;

const cause = z.enum([
  'start',
  'spent',
  'returned',
  'twist',
  'reckoning',
  'correction',
  'slain',
  'cheated',
  'sacrificed',
  'blow',
  'forfeit',
]);
export type Cause = z.infer<typeof cause>;

export const entry = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('passage'), ...stamp, voice, seat: id, by: z.string(), text: z.string() }),
  z.strictObject({ kind: z.literal('notice'), ...stamp, topic, text: z.string() }),
  z.strictObject({
    kind: z.literal('landfall'),
    ...stamp,
    island: id,
    order: count,
    name: z.string(),
    by: z.string(),
    text: z.string(),
  }),
  z.strictObject({ kind: z.literal('roll'), ...stamp, ...revealed }),
  z.strictObject({
    kind: z.literal('scores'),
    ...stamp,
    cause,
    character: id,
    name: z.string(),
    from: scores,
    to: scores,
  }),
  z.strictObject({ kind: z.literal('loss'), ...stamp, character: id, name: z.string(), ...loss }),
  /** A later invocation for the same death replaces an earlier one. */
  z.strictObject({ kind: z.literal('invocation'), ...stamp, death: id, name: z.string(), words: z.string() }),
  z.strictObject({ kind: z.literal('ending'), ...stamp, fate, where: z.string() }),
]);

export type Entry = z.infer<typeof entry>;

type Unstamped<E> = E extends Entry ? Omit<E, keyof typeof stamp> : never;
export type EntryBody = Unstamped<Entry>;
