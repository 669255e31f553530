import * as z from 'zod/mini';
import { keyOf } from '../reading/words';

function parted(separator: RegExp) {
  return z.pipe(
    z.string(),
    z.transform((text) => text.normalize().trim().split(separator).filter(Boolean)),
  );
}

/** Words with spaces between them, in small letters. */
const list = parted(/\s+/);
/** Phrases with commas between them, in small letters. */
const phrases = parted(/\s*,\s*/);

/** A list in which a word is found with its accents or with none, but not with others: “à” is not “a”. */
const words = z.pipe(
  list,
  z.transform((spellings): ReadonlySet<string> => new Set([...spellings, ...spellings.map(keyOf)])),
);

/** Infinitives with commas between them. One may go on in words that do not change: “rendre grâce”. */
const verbs = z.pipe(
  phrases,
  z.transform((infinitives): ReadonlySet<string> => new Set(infinitives)),
);

function table<Value extends z.ZodMiniType>(value: Value) {
  return z.pipe(
    z.record(z.string(), value),
    z.transform((record) => new Map<string, z.output<Value>>(Object.entries(record))),
  );
}

/**
 * What takes the place of a verb's ending, in every usual tense. The first of each list is the one that the game writes,
 * so it is the present. `*` in front calls for the verb's second stem, `**` for its third, and `-` is no ending at all.
 */
const conjugation = z.strictObject({
  I: list,
  we: list,
  /** The third person singular. */
  he: list,
  /** Any other person. */
  they: list,
  gerund: list,
  participle: list,
});

const gendered = z.strictObject({ masculine: words, feminine: words, plural: words, any: words });

/** What the reader knows of a language that conjugates its verbs and puts a noun before what describes it. */
export const grammar = z.strictObject({
  /** Elisions, contractions and hurried spellings, in full: “j” is “je”, and “al” is “a el”. The lists below have the full words. */
  spelledOut: table(list),
  /** What a noun takes in the plural. */
  plurals: list,
  /** Endings that make a word an adverb. */
  adverbEndings: list,

  /**
   * By the ending of the infinitive, as “-er”, or by a whole verb, as “aller”. The longest that fits is used. A verb that
   * the reader does not know is taken to be of the first that can explain its ending.
   */
  conjugations: table(conjugation),
  /** A verb's second stem and any third, where it has them: “pedir” has “pid pid”. For a family, “-oyer” has “oi”. */
  stems: table(list),
  /** How a stem's last letters change before certain others: in the `verbs` in “car”, `change` “c” `to` “qu” `before` “e é”. */
  respellings: z.array(z.strictObject({ verbs: z.string(), change: z.string(), to: z.string(), before: list })),
  /** The pronoun of a reflexive verb. That of `he` is also the one that a dictionary gives. */
  reflexive: z.strictObject({ I: z.string(), we: z.string(), he: z.string() }),
  /** Pronouns that are written as one word with an infinitive or a gerund. */
  enclitics: list,

  /** Pronouns that can be a subject. Those for `I` can be nothing else. */
  subjects: z.strictObject({ I: words, we: words, masculine: words, feminine: words, others: words }),
  /** The unstressed pronouns beside a verb that stand for another person. */
  objects: gendered,
  /** Those that stand for the speaker. */
  ownObjects: words,
  /** Any others. */
  otherClitics: words,
  /** Stressed pronouns, and nouns that can stand for an opponent: “elle”, “la sorcière”. */
  people: gendered,
  /** Well-known names, so that a pronoun finds its person. */
  names: z.strictObject({ masculine: words, feminine: words }),
  /** Articles and demonstratives. */
  definite: gendered,
  indefinite: words,
  /** “My” and “our”, “your”, and “his”, “her” and “their”. */
  possessives: z.strictObject({ mine: words, yours: words, theirs: words }),

  prepositions: z.strictObject({
    /** Before whom or what a verb is aimed at. */
    at: words,
    /** Before an owner, or what is spoken of. */
    of: words,
    /** Before a means. */
    with: words,
    /** Before an infinitive that is the speaker's purpose, or a gerund. */
    purpose: words,
    /** Between two verbs: “essayer de”, “empezar a”. */
    linking: words,
    others: words,
  }),
  /** What is written before a person who is the object of a verb, as the Spanish “a” is. */
  personal: z.string(),
  /** The verbs that take a preposition before any target, by that preposition. */
  governing: table(verbs),
  conjunctions: words,
  /** Each opens a clause that is not the action itself. */
  subordinators: phrases,
  /** Each opens a clause that may be: “so that”, “and that is why”. */
  consequences: phrases,
  /** These can stand before a verb, and say nothing of it. */
  fillers: words,
  fillerPhrases: phrases,
  negation: z.strictObject({
    /** Before the verb. */
    before: words,
    /** After it, and enough by themselves. */
    after: words,
    /** Beside the verb, these make it no negation after all: “ne … que”, “no solo”. */
    unless: words,
    /** “Without”, “instead of”. */
    phrases,
  }),
  /** Each opens a situation. */
  situations: phrases,
  /** After one of these, a word that might be a verb is a thing: “lance à la main”. */
  inHand: phrases,
  /** Where equipment is put that is not in use: “against the wall”. */
  putAway: phrases,

  /** Verbs by how they behave. None of this gives a die, and a verb may be in several lists or in the word list too. */
  verbs: z.strictObject({
    /** What bare speech counts as. */
    say: z.string(),
    ask: z.string(),
    /** These make a tense with a participle or a gerund. */
    auxiliary: verbs,
    /** These only lead up to the verb that matters: “try”, “want”, “go”. */
    leading: verbs,
    /** The verb after one of these is not done, unless this one is denied: “hesitate”, “stop”. */
    forgoing: verbs,
    /** “I think that I …”. */
    hedging: verbs,
    /** Ways of saying something. */
    speaking: verbs,
    /** Those whose object is what is said, and not the hearer, where no preposition tells them apart: “demand a duel”. */
    saying: verbs,
    /** A thing that follows one of these and “of” is only spoken or thought of. */
    discussing: verbs,
    /** These say little beside another verb: “use”, “take”. */
    light: verbs,
    /** To do one of these to equipment is not to use it. */
    disusing: verbs,
    /** Nor is it to do one of these, if a phrase of `putAway` follows. */
    placing: verbs,
    /** To do one of these to a relationship is not to call on it. */
    forgetting: verbs,
    /** These open a situation: “take advantage”. */
    exploiting: verbs,
    /** Any others that players are likely to use. */
    others: verbs,
  }),
});

export type Grammar = z.output<typeof grammar>;
export type Gendered = z.output<typeof gendered>;
