import * as z from 'zod/mini';
import { between, complaint, count, id, line, msg, optionalLine } from '../../lib';
import { STATUSES } from '../dice/pool';
import { phrase } from './phrase';
import { fate, MAX_SCORE, MAX_SCORE_OF_MARINER, scoresUpTo } from './scores';

export const status = z.enum(STATUSES);

export const MAX_TRAITS = 3;
/** Of each kind, on one sheet. */
export const MAX_QUALITIES = 24;

const trait = z.strictObject({ text: line(msg('trait', 'A trait'), 60), advantage: z.boolean() });
export type Trait = z.infer<typeof trait>;

// How many a table allows is a rule, checked in play. No table allows more than this.
const traits = z
  .array(trait)
  .check(z.maxLength(MAX_TRAITS + 1, complaint(msg('too-many-traits', 'That is too many traits for one epithet.'))));
const epithetWords = {
  words: line(msg('an-epithet', 'An epithet'), 80),
  place: z.enum(['before', 'after']),
  /** The player's own count, where they have corrected the proposed one. */
  syllables: z.optional(between(1, 40, msg('number-syllables', 'The number of syllables'))),
};

/** A figure's epithet needs no traits. */
export const looseEpithet = z.strictObject({ ...epithetWords, traits });
export const fullEpithet = z.strictObject({
  ...epithetWords,
  traits: traits.check(z.minLength(1, complaint(msg('epithet-needs-least', 'An epithet needs at least one trait.')))),
});
export type EpithetText = z.infer<typeof looseEpithet>;

export const motivationWords = line(msg('a-motivation', 'A motivation'), 120);
export const vulnerabilityWords = line(msg('name-vulnerability', 'A name for the vulnerability'), 80);
export const characterName = line(msg('a-name', 'A name'), 60);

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
  profession: line(msg('a-profession', 'A profession'), 60),
  gender: optionalLine(msg('a-gender', 'A gender'), 30),
  life: optionalLine(msg('mariner-life', 'A mariner’s life'), 600),
};

export const marinerSheet = z.strictObject({ name: characterName, epithet: fullEpithet, ...biography });
export type MarinerSheet = z.infer<typeof marinerSheet>;

export const figureSheet = z.strictObject({
  name: characterName,
  status,
  epithets: z
    .array(looseEpithet)
    .check(z.maxLength(6, complaint(msg('figure-starts-most', 'A figure starts with at most six epithets.')))),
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
const doom = z.nullable(z.strictObject({ how: phrase, narrator: z.nullable(id) }));

/** Which score ran out, the name of the place, and how it happened. */
export const loss = { fate, where: phrase, how: phrase };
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

export const STATUS_NAMES = {
  mortal: msg('mortal', 'mortal'),
  hero: msg('hero', 'hero'),
  divine: msg('divine', 'divine'),
};
