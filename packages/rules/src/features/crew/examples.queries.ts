import { all, type Table } from '../../engine';
import type { EpithetText, MarinerSheet } from '../../model';
import { allMariners, odysseusOf } from '../../state';

type Pick = (below: number) => number;

/** Each trait is written with its sign: "+ tireless". */
export function epithetOf(words: string, place: EpithetText['place'], ...traits: string[]): EpithetText {
  return { words, place, traits: traits.map((trait) => ({ text: trait.slice(2), advantage: trait.startsWith('+') })) };
}

export const EPITHETS = [
  epithetOf('honey-tongued', 'before', '+ persuasive', '− never believed twice'),
  epithetOf('grey as the gull', 'after', '+ weather-wise', '− short of breath'),
  epithetOf('oar-scarred', 'before', '+ tireless', '+ trusted by rowers'),
  epithetOf('hated by the sea', 'after', '+ hard to drown', '− draws storms', '− unwelcome in temples'),
  epithetOf('of the hundred names', 'after', '+ at home in disguise', '− owed grudges everywhere'),
  epithetOf('knot-loosing', 'before', '+ sees the trick', '+ deft hands', '− cannot leave a riddle'),
  epithetOf('last of the captains', 'after', '+ commands respect', '− haunted'),
  epithetOf('night-walking', 'before', '+ silent', '+ keen ears', '− sleeps badly'),
  epithetOf('bender of the great bow', 'after', '+ deadly aim', '− proud'),
  epithetOf('slow-burning', 'before', '+ patient', '− never forgives'),
  epithetOf('guest of goddesses', 'after', '+ knows the ways of gods', '− easily enchanted'),
  epithetOf('boar-marked', 'before', '+ bears pain', '− stiff in the knee', '− known by his scar'),
  epithetOf('who plans while others are sleeping', 'after', '+ never surprised', '+ far-sighted', '− trusts nobody'),
  epithetOf('whom no harbour has ever held for long', 'after', '+ slips any bond', '+ knows the coasts', '− restless'),
  epithetOf('salt-bearded', 'before', '+ at home in a storm', '− uncouth'),
  epithetOf('horse-builder', 'before', '+ a cunning wright', '− hated by Troy’s heirs'),
];

const MOTIVATIONS = [
  'To see what lies behind the sunset',
  'To bury the men he left unburied',
  'To make his peace with Poseidon',
  'To hear the Sirens once more, unbound',
  'To leave his son room to be king',
  'To find a people who have never heard of Troy',
  'To learn whether any of his own tales were true',
  'To repay a kindness from a foreign shore',
  'To die anywhere but in bed',
  'To bring Penelope something worth the waiting',
  'To outwit a prophecy',
  'To be nobody again',
];

const NAMES = [
  'Thoas Ianthe Kleon Melite Dymas Rhode Phrontis Althaia Nikias Xanthe',
  'Oros Theano Lykon Chloris Mentes Phaidra Iphis Doris Akastos Myrto',
  'Stichios Halia Koiranos Eudora Pyris Kleio Medon Thoe Arkas Neaira',
  'Damon Glauke Elatos Maira Hylas Oinone Kapys Praxo Talos Zeuxo',
].flatMap((row) => row.split(' '));

export const MARINER_EPITHETS = [
  epithetOf('the sleepless', 'after', '+ misses nothing', '− quick-tempered'),
  epithetOf('star-reading', 'before', '+ never lost', '− a dreamer'),
  epithetOf('of the loud laugh', 'after', '+ makes friends', '− cannot whisper'),
  epithetOf('ox-shouldered', 'before', '+ strong', '− slow'),
  epithetOf('twice-drowned', 'before', '+ fearless in water', '− ill-omened'),
  epithetOf('the beggar’s child', 'after', '+ light-fingered', '+ overlooked'),
  epithetOf('friend of dogs', 'after', '+ calms beasts', '− shy of kings'),
  epithetOf('goat-footed', 'before', '+ climbs anything', '− reckless'),
  epithetOf('the oath-keeper', 'after', '+ believed', '− cannot lie'),
  epithetOf('wine-wise', 'before', '+ a welcome guest', '− easily tempted'),
  epithetOf('of the steady hand', 'after', '+ calm in danger', '− slow to act'),
  epithetOf('gull-voiced', 'before', '+ heard over any storm', '− grating'),
  epithetOf('who saw Troy burn', 'after', '+ hardened', '− afraid of fire'),
  epithetOf('ever-hungry', 'before', '+ finds food anywhere', '− eats it'),
  epithetOf('the temple’s runaway', 'after', '+ knows the rites', '− hunted by a god'),
  epithetOf('net-mending', 'before', '+ patient', '+ handy', '− a worrier'),
];

const PROFESSIONS = [
  'helmsman, pilot, shipwright, cook, lookout, singer, healer, archer',
  'sponge diver, seer, sailmaker, swineherd, bronzesmith, trader, rower, herald',
].flatMap((row) => row.split(', '));

/** An example that is not in use, while any remains. */
export function fresh<T>(examples: readonly T[], inUse: (example: T) => boolean, pick: Pick): T {
  const unused = examples.filter((example) => !inUse(example));
  const choices = unused.length ? unused : examples;
  const choice = choices[pick(choices.length)];
  if (choice === undefined) throw new Error('The pick fell outside the examples.');
  return choice;
}

export function exampleEpithet(table: Table, pick: Pick): EpithetText {
  const { epithets } = odysseusOf(table);
  return fresh(EPITHETS, (example) => epithets.some(({ words }) => words === example.words), pick);
}

export function exampleMotivation(table: Table, pick: Pick): string {
  const { motivations } = odysseusOf(table);
  return fresh(MOTIVATIONS, (example) => motivations.some(({ words }) => words === example), pick);
}

export function exampleMariner(table: Table, pick: Pick): MarinerSheet {
  const mariners = allMariners(table);
  const names = [...mariners, ...all(table, 'recruit').map(({ sheet }) => sheet)].map(({ name }) => name);
  const epithets = mariners.flatMap((mariner) => mariner.epithets.map(({ words }) => words));
  return {
    name: fresh(NAMES, (name) => names.includes(name), pick),
    epithet: fresh(MARINER_EPITHETS, ({ words }) => epithets.includes(words), pick),
    profession: fresh(PROFESSIONS, (trade) => mariners.some(({ profession }) => profession === trade), pick),
    gender: '',
    life: '',
  };
}

export const VULNERABILITIES: [string, ...string[]] = [
  'shaken',
  'off balance',
  'worn down',
  'in their debt',
  'found out',
  'doubting',
  'shamed',
];

export function exampleVulnerability(pick: Pick): string {
  return fresh(VULNERABILITIES, () => false, pick);
}
