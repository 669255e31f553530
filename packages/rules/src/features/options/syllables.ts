// The counter of syllables. It is an entry point of its own, so that a browser can do without it.

import { ENGLISH, rewritten } from '../../lib';
import { englishSyllables } from './english-syllables';
import { type EpithetLength, lengthOf } from './metre';
import { SYLLABLES } from './syllable-rules';

/**
 * A guess that the player can correct. An epithet is counted by itself, without the name that it goes with.
 *
 * French is counted as classical verse is: a mute e counts before a consonant, but not before a vowel or at the end,
 * and the usual diérèses are made. Spanish is counted as it is spoken in verse, with a synalepha wherever vowels meet,
 * but with nothing added or taken away for the last stress, since an epithet is not a whole line.
 */
export function countSyllables(epithet: string, language = ENGLISH): number {
  const rules = SYLLABLES.of(language);
  if (!rules) return englishSyllables(epithet);
  const words =
    epithet
      .replace(/['’ʼ]/g, '')
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  const sounded = rewritten(` ${words.join(' ')} `, rules.rewrites).match(rules.syllable);
  // Words in a script that the rules do not know count one each, and the player corrects them.
  return sounded?.length ?? words.length;
}

/** Short is 1 to 3 syllables, medium 4 to 6, and long 7 or more. */
export function epithetLength(epithet: string): EpithetLength {
  return lengthOf(countSyllables(epithet));
}
