import type { Lexeme, Part, Target } from '../../../model/records/war-of-words';
import type { Mention, Span } from './spans';
import type { Form, Word } from './words';

export type Named = { id: string; name: string };

/** All that one character's sentence can be about. */
export type Vocabulary = {
  language: string;
  speaker: Named;
  verbs: readonly Lexeme[];
  adverbs: readonly Lexeme[];
  equipment: readonly string[];
  relationships: readonly string[];
  opponents: readonly Named[];
  allies: readonly Named[];
  /** Of several verbs or adverbs, the one that counts is worth most. 0 is of no use. */
  worth(word: Lexeme): number;
};

export type Parts = Record<Exclude<Part, 'target'>, string | null> & { target: Target | null };

/** Where a part is written, in characters. */
export type Mark = { part: Part; from: number; to: number };

/** A sentence that has been read. */
export type Read = { parts: Parts; marks: readonly Mark[]; vocabulary: Vocabulary };

/**
 * Whose a word is. Only the speaker's `own` words earn dice. The rest are `denied` (“I will not run”), `told` (“I beg her
 * to run”), an `aside` before the action (“If she runs, …”), or in a clause about some `other` (“She runs, so …”).
 */
export type Voice = 'own' | 'denied' | 'told' | 'aside' | 'other';

/** A verb that the speaker performs. One that is not in the word list has no `entry`. */
export type Deed = Span & { word: string; entry?: Lexeme };

/** Whom or what a verb is aimed at. A person who goes without saying has no `span`, and a thing is no `person`. */
export type Aim = { person?: Named; span?: Span };

/** Whether no other part has taken a word. */
export type IsFree = (at: number) => boolean;

/** What a language makes of one sentence. Which of its findings count is the same in every language. */
export type Findings = {
  tokens: readonly Word[];
  deeds: readonly Deed[];
  adverbs: Mention<Lexeme>[];
  items: Mention<string>[];
  bonds: Mention<string>[];
  situation: Span | undefined;
  /** The verb of words that are only spoken. */
  unwrittenVerb: string | null;
  /** Whether it says little beside another verb. */
  isSlight(deed: Deed): boolean;
  speaks(deed: Deed): boolean;
  aimOf(deed: Deed, isFree: IsFree): Aim | undefined;
  impliedAim(deed: Deed | undefined, isFree: IsFree): Aim | undefined;
  isManner(adverb: Span): boolean;
  isWielded(item: Mention<string>): boolean;
  isInvoked(bond: Mention<string>): boolean;
  /** Takes in the “my” or “the” in front. */
  widened(span: Span): Span;
};

/** All that the war of words needs to be able to do with a language. */
export type Reader = {
  find(text: string, vocabulary: Vocabulary): Findings;
  formsOfWord(entry: Lexeme): Form[];
  /** A verb as it is written after “I”. */
  firstPerson(verb: Lexeme): string;
  /** A target as it is written after a verb. */
  aimed(verb: string, target: Target): string;
  /** The sentence with another verb in place of the marked one, unless that cannot be done. */
  replaceVerb(text: string, read: Read, mark: Mark, verb: string): string | undefined;
  /** An action's name without whatever makes no difference to it. */
  plainName(name: string): string;
};
