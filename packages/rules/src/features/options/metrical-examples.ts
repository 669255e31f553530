import type { EpithetText, Trait } from '../../model';
import { EPITHETS, epithetOf, MARINER_EPITHETS } from '../crew/examples.queries';
import { READY_FIGURES } from '../voyage/ready-figures';

/** The traits that each example gains in metre. One that is already right is left out, and one with too many sheds its last. */
const GAINS: Record<string, string[]> = {
  'grey as the gull': ['+ sees far'],
  'oar-scarred': ['− stiff-handed'],
  'hated by the sea': ['+ stubborn'],
  'of the hundred names': ['+ quick with a story'],
  'last of the captains': ['+ knows war'],
  'bender of the great bow': ['+ strong-armed'],
  'guest of goddesses': ['+ courtly'],
  'who plans while others are sleeping': ['+ patient'],
  'whom no harbour has ever held for long': ['+ light on his feet'],
  'of the loud laugh': ['+ never downhearted'],
  'the beggar’s child': ['− distrusted'],
  'the oath-keeper': ['+ steadfast'],
  'of the steady hand': ['+ sure aim'],
  'who saw Troy burn': ['+ knows a siege'],
  'ever-hungry': ['+ a strong stomach'],
  'the temple’s runaway': ['+ hides well'],
  'counter of every jar': ['+ knows every captain'],
  'who knows the paths': ['+ hears everything'],
  'lighters of false fires': ['+ know the reef'],
  'older than the road': ['+ deep-set'],
  'of the long memory': ['+ well guarded'],
  'breaker of spears': ['+ tusked'],
  'splitter of masts': ['+ blinding'],
  'never yet thrown': ['+ loved by the crowd'],
  'who forgets nothing': ['+ shakes the earth'],
  'of the sidelong smile': ['+ a master thief'],
  'drinker of fleets': ['+ bottomless'],
};

function inMetre(example: EpithetText, advantages: number): Trait[] {
  const traits = [...example.traits, ...epithetOf('', 'before', ...(GAINS[example.words] ?? [])).traits];
  const some = (good: boolean, count: number) => traits.filter(({ advantage }) => advantage === good).slice(0, count);
  return [...some(true, advantages), ...some(false, 1)];
}

const EXAMPLES = [...EPITHETS, ...MARINER_EPITHETS, ...READY_FIGURES.flatMap(({ epithets }) => epithets)];

/** The traits of the example with these words, as they are given and as they stand in metre. */
export function exampleTraits(words: string, advantages: number): Record<'plain' | 'metrical', Trait[]> | undefined {
  const example = EXAMPLES.find((candidate) => candidate.words === words);
  return example && { plain: example.traits, metrical: inMetre(example, advantages) };
}
