import { syllable } from 'syllable';

export type EpithetLength = 'short' | 'medium' | 'long';

function counts(byCount: string[]): Map<string, number> {
  return new Map(byCount.flatMap((words, index) => words.split(' ').map((word) => [word, index + 1] as const)));
}

// What an English counter gets wrong, one list for each number of syllables. Names are counted as English speakers say them.
const KNOWN = counts([
  'zeus troy crete thebes rhodes thrace styx bronze queen tongue league',
  'ares hades hermes circe kirke hebe nike lethe dione eos iris ajax aias priam paris peleus atreus tydeus nereus neleus ' +
    'perseus theseus orpheus proteus scylla cyclops chryses phoebus phoebe gaia rhea leto thetis delphi naiad dryad ' +
    'aegis poet naked aged blessed crooked winged psyche',
  'achilles odysseus ulysses laertes orestes anchises cyclopes athene athena selene alcmene hecate hekate semele danae ' +
    'poseidon hephaestus helios aeolus oceanid achaean achaian danaan aeneas aeaea ilium ilion ithaca calypso charybdis ' +
    'eumaeus prometheus briseis chryseis boreas phaeacian mycenae arete cybele niobe daedalus beloved nereid heroine',
  'penelope aphrodite persephone calliope andromache antigone ariadne eurydice hermione amphitrite nausicaa pasiphae ' +
    'menelaus diomedes ganymedes alcinous antinous tiresias teiresias telemachus eurycleia euryclea polyphemus ' +
    'dionysus idomeneus oceanus ogygia hyperion eumenides erinyes laocoon',
]);

const GREEK_NUCLEUS = /(?:α[ιυ]|ε[ιυ]|ο[ιυ]|ηυ|υι)(?!\u0308)|[αεηιουω]/g;

function inLatinLetters(word: string): number {
  const known = KNOWN.get(word);
  if (known) return known;
  // "Pelides", "Heracles", "Thersites": the ending is sounded, as two syllables or as one.
  const [, stem = '', ending] =
    /^(.{2,}?[aeiou].*?)(cles|kles)$/.exec(word) ??
    /^(pel|atr|atre|tyd|cron|kron|laerti|hesper|plei|thers|philoct)([aie][dt]es)$/.exec(word) ??
    [];
  if (ending) return syllable(stem) + (/^[ck]/.test(ending) ? 1 : 2);

  if (/[^s]s$/.test(word) && KNOWN.has(word.slice(0, -1)) && !/[sz]es$/.test(word))
    return inLatinLetters(word.slice(0, -1));
  // "horses" and "goddesses" gain a syllable, while "tongued" and "fingered" gain none.
  if (/(ss|sh|ch|x)es$/.test(word)) return inLatinLetters(word.slice(0, -2)) + 1;
  if (/[^aeiou][sz]es$/.test(word)) return inLatinLetters(word.slice(0, -1)) + 1;
  if (/gued$/.test(word)) return inLatinLetters(word.slice(0, -1));
  if (/[aeiou].*[^aeiou]ered$/.test(word)) return inLatinLetters(word.slice(0, -2));
  return syllable(word);
}

function inWord(word: string): number {
  // An "’s" is a syllable only after a hiss: "Zeus’s", but not "Troy’s".
  const [, owner] = /^(.+)'s$/.exec(word) ?? [];
  if (owner) return inWord(owner) + Number(/(s|z|x|sh|ch)$/.test(owner));
  const greek = word.replace(/(?!\u0308)\P{Script=Greek}/gu, '').match(GREEK_NUCLEUS)?.length;
  const latin = word.replace(/[^a-z]/g, '');
  // A word in any other script counts one, and the player corrects it.
  return greek ?? (latin ? inLatinLetters(latin) : Number(/\p{L}/u.test(word)));
}

/** A guess that the player can correct. */
export function countSyllables(epithet: string): number {
  const words = epithet
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('’', "'")
    .replaceAll('æ', 'ae')
    .replaceAll('œ', 'oe')
    .split(/[^\p{L}\p{M}']+/u);
  return words.reduce((sum, word) => sum + inWord(word), 0);
}

export function lengthOf(syllables: number): EpithetLength {
  if (syllables <= 3) return 'short';
  return syllables <= 6 ? 'medium' : 'long';
}

/** Short is 1 to 3 syllables, medium 4 to 6, and long 7 or more. */
export function epithetLength(epithet: string): EpithetLength {
  return lengthOf(countSyllables(epithet));
}
