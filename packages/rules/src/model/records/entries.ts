import * as z from 'zod/mini';
import { count, id } from '../../lib';
import { credit, revealed } from './conflict';
import { deed } from './contest';
import { loss, STANDINGS } from './crew';
import { phrase, said } from './phrase';
import { draw, proof } from './proof';
import { fate, scores } from './scores';
import { spot } from './spot';
import { thrown, whisper } from './talk';

// Entries carry names as they stood, so that the chronicle reads without the records.
const stamp = {
  id,
  at: count,
  /** Its words have been withdrawn or undone. It keeps its place, and whatever in it is not words. */
  erased: z.optional(z.literal(true)),
  /** On one entry of a command that drew dice in the open. */
  draw: z.optional(draw),
};
/** The record whose words it quotes. The quotation goes when that record does. */
const quotes = z.optional(id);
const author = { seat: id, by: z.string() };
/** The name of the character in whose voice it is said. */
const speaker = z.nullable(z.string());

/** A `sweep` says that some words have been taken out of every earlier entry. */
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
  'thread',
  'settings',
  'withdrawal',
  'sweep',
]);
export type Topic = z.infer<typeof topic>;

const voice = z.enum(['free', 'outcome', 'twist', 'last-words', 'plea', 'help', 'remember', 'epilogue']);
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
  'fates',
  'trial',
  'end',
]);
export type Cause = z.infer<typeof cause>;

export const REACTIONS = ['love', 'laugh', 'gasp', 'grieve'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const entry = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('passage'), ...stamp, voice, ...author, as: speaker, text: z.string() }),
  /** The spotlight is passed to the player whose name is `to`. */
  z.strictObject({ kind: z.literal('question'), ...stamp, ...author, to: z.string(), text: z.string() }),
  /** A seat's later reaction to the same passage replaces its earlier one, and null takes it away. */
  z.strictObject({
    kind: z.literal('reaction'),
    ...stamp,
    ...author,
    entry: id,
    reaction: z.nullable(z.enum(REACTIONS)),
  }),
  /** New words for an earlier entry of the story. With none, it is withdrawn. */
  z.strictObject({ kind: z.literal('mending'), ...stamp, entry: id, text: z.string() }),
  /** It strikes the story from the entry `from` up to itself. An act that told the chronicle nothing has no `from`. */
  z.strictObject({ kind: z.literal('undoing'), ...stamp, from: z.nullable(id), ...said }),
  z.strictObject({ kind: z.literal('throw'), ...stamp, ...author, thrown }),
  z.strictObject({ kind: z.literal('handout'), ...stamp, picture: id, by: z.string(), caption: z.string() }),
  z.strictObject({ kind: z.literal('charting'), ...stamp, island: id, spot }),
  /** A line of the players' chat. */
  z.strictObject({
    kind: z.literal('remark'),
    ...stamp,
    ...author,
    as: speaker,
    text: z.string(),
    thrown: z.nullable(thrown),
    whisper: z.nullable(whisper),
  }),
  /** A line of the chat that has no author. */
  z.strictObject({ kind: z.literal('aside'), ...stamp, ...said, quotes }),
  /** A remark is withdrawn. For a whisper, `holders` are those who heard it. */
  z.strictObject({ kind: z.literal('withdrawal'), ...stamp, entry: id, holders: z.nullable(z.array(id)) }),
  z.strictObject({ kind: z.literal('notice'), ...stamp, topic, ...said, quotes }),
  z.strictObject({
    kind: z.literal('landfall'),
    ...stamp,
    island: id,
    order: count,
    name: z.string(),
    spot,
    ...author,
    text: z.string(),
  }),
  z.strictObject({ kind: z.literal('roll'), ...stamp, ...revealed, proof, credits: z.optional(z.array(credit)) }),
  z.strictObject({ kind: z.literal('deed'), ...stamp, ...deed }),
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
  z.strictObject({
    kind: z.literal('ending'),
    ...stamp,
    fate,
    where: phrase,
    /** The island's own words for it. */
    text: z.optional(z.string()),
    motivations: z.optional(z.array(z.strictObject({ words: z.string(), standing: z.enum(STANDINGS) }))),
  }),
]);

export type Entry = z.infer<typeof entry>;

type Unstamped<E> = E extends Entry ? Omit<E, keyof typeof stamp> : never;
export type EntryBody = Unstamped<Entry>;

export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

/** The story and the players' chat are read and paged apart. */
export const STRANDS = ['story', 'chat'] as const;
export type Strand = (typeof STRANDS)[number];

export function strandOf({ kind }: Entry): Strand {
  return kind === 'remark' || kind === 'aside' || kind === 'withdrawal' ? 'chat' : 'story';
}

/** Whether it shows dice that its own command drew in the open. */
export function showsDraw(entry: Entry): boolean {
  if (entry.kind === 'deed') return entry.system === 'feats' && entry.workings.some(({ dice }) => dice.length > 0);
  return ('thrown' in entry && entry.thrown !== null) || (entry.kind === 'scores' && entry.cause === 'fates');
}
