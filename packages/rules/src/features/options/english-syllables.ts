import { syllable } from 'syllable';

function counts(byCount: string[]): Map<string, number> {
  return new Map(byCount.flatMap((words, index) => words.split(' ').map((word) => [word, index + 1] as const)));
}

// What an English counter gets wrong, one list for each number of syllables. Names are counted as English speakers say them.
const KNOWN = counts([
  'zeus troy crete thebes rhodes thrace styx bronze queen tongue league oer eer neer prayer',
  'ares hades hermes circe kirke hebe nike lethe dione eos iris ajax aias priam paris peleus atreus tydeus nereus neleus ' +
    'perseus theseus orpheus proteus scylla cyclops chryses phoebus phoebe gaia rhea leto thetis delphi naiad dryad ' +
    'aegis poet naked aged blessed crooked winged psyche tyche io glauke glauce thoe thoas ruin cruel',
  'achilles odysseus ulysses laertes orestes anchises cyclopes athene athena selene alcmene hecate hekate semele danae ' +
    'poseidon hephaestus helios aeolus oceanid achaean achaian danaan aeneas aeaea ilium ilion ithaca calypso charybdis ' +
    'eumaeus prometheus briseis chryseis boreas phaeacian mycenae arete cybele niobe daedalus beloved nereid heroine ' +
    'hestia melite oinone oenone cyrene cicones cyclades pleiades orion aeetes bootes boeotia ingenious fiery',
  'penelope aphrodite persephone calliope andromache antigone ariadne eurydice hermione amphitrite nausicaa pasiphae ' +
    'menelaus diomedes ganymedes alcinous antinous tiresias teiresias telemachus eurycleia euryclea polyphemus ' +
    'dionysus idomeneus oceanus ogygia hyperion eumenides erinyes laocoon thrinacia aeolian meriones meleager peleiades',
]);

/** A mark on the first of two vowels, or a diaeresis on the second, keeps them apart. */
const GREEK_NUCLEUS = /(?:α[ιυ]|ε[ιυ]|ο[ιυ]|ηυ|υι)(?!\u0308)|[αεηιουω]/g;

/** In a Greek name every vowel is sounded, alone or in a diphthong. */
function vowelRuns(part: string): number {
  return part.match(/ae(?!rt)|a[iu]|e[iu]|o[eiu]|[aeiouy]/g)?.length ?? 0;
}

// Endings of Greek names, whose last "e" or pair of vowels an English counter would swallow.
const ENDINGS = counts([
  'cles kles',
  'medes crates bates cules pyle lyte nome mene syne chore thoe laus raus thous thea clea aia eia',
  'iades yone',
]);
const GREEK_ENDING = new RegExp(`^(.*?[aeiouy].*?)(${[...ENDINGS.keys()].join('|')})$`);
/** English words that only look as if they had one. */
const LOOKALIKE =
  /^(?:(?:de|re)bates|abates|acolyte|gnome|(?:un|cir|cy|mus|mira|ora|obsta|specta|tenta|mana|pinna|barna)cles)$/;
const PATRONYMIC = /^(pel|atr|tyd|cron|kron|hesper|eurip|alc|aeac|priam|thers|pol|philoct)e?[aie][dt]es$/;
/** "Laomedon", "Deiphobus", "Theano": two syllables, and then the rest. */
const OPENING = /^(?:lao|dei(?=[pa])|thea(?=n))(.+)$/;
/** "Homeward", "horsebreaker": the first part keeps its silent "e". */
const COMPOUND =
  /^(home|horse|wave|wine|stone|bronze|fire|snake|shore|wide|white|life|love|fate|rope|tide)([^aeiouy].*[aeiouy].*)$/;

function inLatinLetters(word: string): number {
  const known = KNOWN.get(word);
  if (known) return known;
  const [, stem = '', ending = ''] = (!LOOKALIKE.test(word) && GREEK_ENDING.exec(word)) || [];
  if (ending) return vowelRuns(stem) + (ENDINGS.get(ending) ?? 0);
  const [, father] = PATRONYMIC.exec(word) ?? [];
  if (father) return vowelRuns(father) + 2;
  const [, rest] = OPENING.exec(word) ?? [];
  if (rest) return 2 + vowelRuns(rest);
  const [, first, second] = COMPOUND.exec(word) ?? [];
  if (first && second) return 1 + inLatinLetters(second);

  if (/[^s]s$/.test(word) && KNOWN.has(word.slice(0, -1)) && !/[sz]es$/.test(word))
    return inLatinLetters(word.slice(0, -1));
  // "horses" and "goddesses" gain a syllable, while "tongued" and "fingered" gain none.
  if (/(ss|sh|ch|x)es$/.test(word)) return inLatinLetters(word.slice(0, -2)) + 1;
  if (/[^aeiou][sz]es$/.test(word)) return inLatinLetters(word.slice(0, -1)) + 1;
  if (/gued$/.test(word)) return inLatinLetters(word.slice(0, -1));
  if (/[aeiou].*[^aeiou]ered$/.test(word)) return inLatinLetters(word.slice(0, -2));
  return syllable(word);
}

/** "Circe", but not "prince". */
function endsSounded(word: string): boolean {
  return inLatinLetters(word) > vowelRuns(word.slice(0, -1));
}

function inWord(word: string): number {
  // An "’s" is a syllable only after a hiss: "Zeus’s", but not "Troy’s".
  const [, owner] = /^(.+)'s$/.exec(word) ?? [];
  if (owner)
    return inWord(owner) + Number(/(s|z|x|sh|ch)$/.test(owner) || (/[cgsz]e$/.test(owner) && !endsSounded(owner)));
  const greek = word.match(GREEK_NUCLEUS)?.length;
  const latin = word.replace(/[^a-z]/g, '');
  // A word in any other script counts one, and the player corrects it.
  return greek ?? (latin ? inLatinLetters(latin) : Number(/\p{L}/u.test(word)));
}

export function englishSyllables(epithet: string): number {
  const words = epithet
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('’', "'")
    .replaceAll('æ', 'ae')
    .replaceAll('œ', 'oe')
    .split(/[^\p{L}\p{M}']+/u);
  return words.reduce((sum, word) => sum + inWord(word), 0);
}
