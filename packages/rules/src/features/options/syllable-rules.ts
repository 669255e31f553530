import * as z from 'zod/mini';
import { byLanguage, pattern, rewrites } from '../../lib';

/** A language's `syllables.json`. */
const syllableRules = z.strictObject({
  /** How the language's verse is counted, for whoever reads the file. */
  convention: z.string(),
  /**
   * These respell an epithet until each syllable is one match of `syllable`: they take out a vowel that is silent, and
   * put a full stop between two that are sounded apart. They start from small letters with their accents, and no
   * apostrophes. One space stands between words, in place of any hyphen or punctuation, and one at each end.
   */
  rewrites,
  /** What is then counted, which is usually a run of vowels. */
  syllable: pattern,
});

/** English has no such file, since its spelling needs a counter of its own. */
export const SYLLABLES = byLanguage('syllables', z.nullable(syllableRules), null);
