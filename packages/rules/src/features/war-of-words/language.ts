import english from '@wine-dark-sea/content/en/war-of-words.json' with { type: 'json' };
import * as z from 'zod/mini';
import { byLanguage, rewrites } from '../../lib';
import { STANCES, type Stance } from '../../model/dice/war-of-words';
import { headword, type Lexeme, repertoire } from '../../model/records/war-of-words';
import { grammar } from './by-grammar/grammar';

/**
 * Each entry is a word as a dictionary has it, and then, after slashes, any other spellings that count as it: the
 * irregular forms of a verb, or “in silence” for “silently”. Ready-made sheets draw on the start of each list.
 */
function entries(least: number) {
  const entry = z.pipe(
    z.pipe(
      z.string(),
      z.transform((spellings) => spellings.split('/')),
    ),
    z.tuple([headword], headword),
  );
  return z.array(entry).check(z.minLength(least));
}

const byStance = <List extends z.ZodMiniType>(list: List) => ({ fire: list, water: list, air: list, earth: list });

const wordList = z.pipe(
  z.strictObject({
    verbs: z.strictObject({ ...byStance(entries(6)), general: entries(0) }),
    adverbs: z.strictObject(byStance(entries(4))),
  }),
  z.transform(({ verbs, adverbs }) => {
    const lexemes = (part: Lexeme['part'], stance: Stance | null, list: typeof verbs.general) =>
      list.map(([word, ...forms]): Lexeme => ({ part, word, stance, forms }));
    return [
      ...STANCES.flatMap((stance) => lexemes('verb', stance, verbs[stance])),
      ...lexemes('verb', null, verbs.general),
      ...STANCES.flatMap((stance) => lexemes('adverb', stance, adverbs[stance])),
    ];
  }),
);

const kit = z.pick(repertoire, { equipment: true, relationships: true });

/** A language's `war-of-words.json`. */
const warWords = z.strictObject({
  /** The word list. No spelling may belong to two entries. */
  words: wordList,
  /** What is on each kind of ready-made sheet. Translate the names, and leave `quality` as it is. */
  kits: z.strictObject({ odysseus: kit, mariner: kit, figure: kit }),
  /** The sentences that the game writes. A slot with nothing to fill it is left out. */
  writing: z.strictObject({
    /** An action that is built by hand: {verb}, in the first person, {adverb}, {target}, and the next three. */
    sentence: z.string(),
    /** The {means}, from its {equipment}. */
    means: z.string(),
    /** The {bond}, from its {relationship}. */
    bond: z.string(),
    /** The {circumstance}, from its {situation}. */
    circumstance: z.string(),
    /** What a figure says, from its {words}. */
    quotation: z.string(),
    /** These mend what comes of putting words side by side, such as an elision or a doubled article. */
    mending: rewrites,
  }),
  /** How a sentence is read. It is null only for English, which has a reader of its own. */
  grammar: z.nullable(grammar),
});

export const WAR_WORDS = byLanguage('war-of-words', warWords, english);
