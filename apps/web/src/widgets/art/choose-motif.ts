import type { Motif } from '@wine-dark-sea/rules/core';
import { seeded } from './seeded';

/** What each motif stands for besides its own name. Of several in one text, the first here is the most telling. */
const KEYWORDS: [Motif, string][] = [
  ['cyclops', 'polyphemus giant ogre'],
  ['centaur', 'chiron'],
  ['siren', 'harpy'],
  ['mask', 'false impostor liar actor proteus echo nobody stranger'],
  ['owl', 'athena'],
  ['trident', 'poseidon'],
  ['bee', 'beekeeper hive honey wasp'],
  ['cat', ''],
  ['wolf', 'wolves'],
  ['lion', 'sphinx heracles'],
  ['boar', 'swineherd swine pig circe'],
  ['star', 'pilot navigator'],
  ['goat', 'goatherd'],
  ['ram', 'sheep shepherd fleece pasture'],
  ['bull', 'ox oxen cattle cow herdsman minotaur'],
  ['horse', 'rider trojan'],
  ['serpent', 'snake eel dragon hydra gorgon medusa fury healer physician'],
  ['heron', 'crane stork marsh'],
  ['tortoise', 'turtle'],
  ['seal', ''],
  ['octopus', 'keto scylla kraken monster'],
  ['crab', 'castaway'],
  ['grapes', 'grape vine wine dionysus'],
  ['dolphin', 'swimmer whale'],
  ['fish', 'fisher fisherman'],
  ['net', 'snare'],
  ['shell', 'triton conch diver gatherer pearl aphrodite aigialeia'],
  ['helmet', 'warrior soldier guard ajax achilles ares sown'],
  ['shield', 'champion hero'],
  ['olive-branch', 'olive ithaca gardener peace'],
  ['hound', 'dog argos cerberus'],
  ['bow', 'archer arrow hunter huntress artemis amazon'],
  ['caduceus', 'hermes herald messenger'],
  ['thunderbolt', 'zeus thunder lightning storm'],
  ['wing', 'winged iris icarus'],
  ['gull', 'bird lookout kingfisher eagle'],
  ['loom', 'weaver penelope thread'],
  ['spindle', ''],
  ['oar', ''],
  ['lyre', 'music song'],
  ['pipes', 'flute singer bard poet satyr pan'],
  ['apple', 'eris orchard fruit'],
  ['lotus', 'poppy flower nymph calypso'],
  ['anvil', 'smith bronzesmith blacksmith forge hephaestus'],
  ['hammer', 'builder mason'],
  ['axe', 'shipwright carpenter woodcutter'],
  ['scales', 'judge trader merchant unpaid'],
  ['key', 'robber thief hostage keeper'],
  ['cauldron', 'cook feast witch guest'],
  ['cup', 'hebe innkeeper'],
  ['amphora', 'potter jar'],
  ['skull', 'ghost shade dead death hades tomb bone rib ferryman shroud'],
  ['sword', 'pirate raider bandit'],
  ['footprint', 'runner runaway scout'],
  ['door', 'gate threshold'],
  ['whirlpool', 'charybdis'],
  ['wind', 'squall gale aeolus anemoessa sailmaker'],
  ['hand', 'midwife wrestler'],
  ['moon', 'night evening sleeper dream oneiria bed'],
  ['sun', 'dawn noon helios apollo shadow'],
  ['eye', 'seer oracle prophet tiresias'],
  ['temple', 'priest priestess altar shrine'],
  ['volcano', 'lava ash'],
  ['flame', 'fire hearth burner wrecker beacon'],
  ['well', 'thirst spring fountain'],
  ['tree', 'dryad forest wood grove'],
  ['wheat', 'farmer baker harvest demeter'],
  ['anchor', 'helmsman harbour harbor chain'],
  ['ship', 'captain argonaut rower sailor fleet'],
  ['wave', 'river tide'],
  ['cave', 'cavern grotto hermit'],
  ['mountain', 'boulder rock stone cliff peak stair pebble'],
  ['tower', 'city town fortress wall'],
  ['crown', 'king queen tyrant prince princess'],
  ['woman', 'women washerwomen widow wife bride mother sister daughter girl helen goddess'],
  ['youth', 'boy child son'],
  ['bearded-man', 'man father elder god'],
];

/** These stand for Odysseus, the narrator and the Fates, so no other speaker may wear them. */
const RESERVED: Motif[] = ['oar', 'lyre', 'spindle'];
const PEOPLE: Motif[] = [
  'helmet',
  'shield',
  'sword',
  'amphora',
  'dolphin',
  'gull',
  'olive-branch',
  'shell',
  'lion',
  'owl',
];
const PLACES: Motif[] = ['mountain', 'temple', 'tower', 'tree', 'cave', 'goat', 'gull', 'heron'];

function pluralOf(word: string): string {
  return /(s|sh|ch)$/.test(word) ? `${word}es` : `${word.replace(/([^aeo])y$/, '$1ie')}s`;
}

const SIGNS = KEYWORDS.map(([motif, others]) => {
  const words = others ? [motif, ...others.split(' ')] : [motif];
  return { motif, forms: [...words, ...words.map(pluralOf)] };
});

function named(text: string, barred: Motif[]): Motif | undefined {
  const words = new Set(text.toLowerCase().split(/\P{L}+/u));
  return SIGNS.find(({ motif, forms }) => forms.some((form) => words.has(form)) && !barred.includes(motif))?.motif;
}

function choose(texts: readonly string[], seed: string, stock: Motif[], barred: Motif[]): Motif {
  return texts.map((text) => named(text, barred)).find(Boolean) ?? stock[seeded(seed, stock.length)] ?? 'star';
}

/** `words` are texts, the most telling first: name, profession, epithets. `seed` settles what they leave open. */
export function motifForCharacter(words: readonly string[], seed: string): Motif {
  return BASICS.all().some(({ hero }) => isSameName(hero, words[0] ?? ''))
    ? 'oar'
    : choose(words, seed, PEOPLE, RESERVED);
}

/** `words` are texts, the most telling first: name, description. `seed` settles what they leave open. */
export function motifForIsland(words: readonly string[], seed: string): Motif {
  return choose(words, seed, PLACES, []);
}
