import * as z from 'zod/mini';
import { between, count, id, line, optionalLine } from '../../lib';
import { STATUSES } from '../dice/pool';
import { fate, MAX_SCORE, MAX_SCORE_OF_MARINER, scoresUpTo } from './scores';

export const status = z.enum(STATUSES);

export const MAX_TRAITS = 3;
/** Of each kind, on one sheet. */
export const MAX_QUALITIES = 24;

const trait = z.strictObject({ text: line('A trait', 60), advantage: z.boolean() });
export type Trait = z.infer<typeof trait>;

// How many a table allows is a rule, checked in play. No table allows more than this.
const traits = z.array(trait).check(z.maxLength(MAX_TRAITS + 1, 'That is too many traits for one epithet.'));
const epithetWords = {
  words: line('An epithet', 80),
  place: z.enum(['before', 'after']),
  /** The player's own count, where they have corrected the proposed one. */
  syllables: z.optional(between(1, 40, 'The number of syllables')),
};

/** A figure's epithet needs no traits. */
export const looseEpithet = z.strictObject({ ...epithetWords, traits });
export const fullEpithet = z.strictObject({
  ...epithetWords,
  traits: traits.check(z.minLength(1, 'An epithet needs at least one trait.')),
});
export type EpithetText = z.infer<typeof looseEpithet>;

export const motivationWords = line('A motivation', 120);
export const vulnerabilityWords = line('A name for the vulnerability', 80);
export const characterName = line('A name', 60);

/** `by` is the seat that gave it, or null where it belongs to the whole table. */
const epithet = z.strictObject({ id, by: z.nullable(id), ...looseEpithet.shape });
export const STANDINGS = ['open', 'advanced', 'fulfilled', 'given-up'] as const;
export type Standing = (typeof STANDINGS)[number];
/** Without a `standing`, it is open. */
const motivation = z.strictObject({
  id,
  by: z.nullable(id),
  words: motivationWords,
  standing: z.optional(z.enum(STANDINGS)),
});
export type Epithet = z.infer<typeof epithet>;
export type Motivation = z.infer<typeof motivation>;

const biography = {
  profession: line('A profession', 60),
  gender: optionalLine('A gender', 30),
  life: optionalLine('A mariner’s life', 600),
};

export const marinerSheet = z.strictObject({ name: characterName, epithet: fullEpithet, ...biography });
export type MarinerSheet = z.infer<typeof marinerSheet>;

export const figureSheet = z.strictObject({
  name: characterName,
  status,
  epithets: z.array(looseEpithet).check(z.maxLength(6, 'A figure starts with at most six epithets.')),
});
export type FigureSheet = z.infer<typeof figureSheet>;

const shared = {
  kind: z.literal('character'),
  id,
  order: count,
  name: characterName,
  status,
  /** Who plays them now. */
  seat: id,
  epithets: z.array(epithet),
  vulnerabilities: z.array(z.strictObject({ id, words: vulnerabilityWords })),
};

/** How a score came to be 0, and who tells of it if not the GM. */
const doom = z.nullable(z.strictObject({ how: z.string(), narrator: z.nullable(id) }));

/** Which score ran out, the name of the place, and how it happened. */
export const loss = { fate, where: z.string(), how: z.string() };
const lost = z.nullable(z.strictObject(loss));

const odysseus = z.strictObject({
  ...shared,
  type: z.literal('odysseus'),
  motivations: z.array(motivation),
  scores: scoresUpTo(MAX_SCORE),
  doom,
});

const mariner = z.strictObject({
  ...shared,
  ...biography,
  type: z.literal('mariner'),
  maker: id,
  recruited: z.boolean(),
  scores: scoresUpTo(MAX_SCORE_OF_MARINER),
  doom,
  lost,
});

const figure = z.strictObject({ ...shared, type: z.literal('figure'), present: z.boolean(), lost });

export const character = z.discriminatedUnion('type', [odysseus, mariner, figure]);

export type Character = z.infer<typeof character>;
export type Odysseus = z.infer<typeof odysseus>;
export type Mariner = z.infer<typeof mariner>;
export type Figure = z.infer<typeof figure>;
/** Those who have scores. */
export type Voyager = Odysseus | Mariner;
