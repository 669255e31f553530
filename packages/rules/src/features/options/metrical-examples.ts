import { BASICS, type EpithetText, type Trait } from '../../model';

function inMetre(example: EpithetText, advantages: number): Trait[] {
  const gains = BASICS.traitsInMetre.flatMap(({ epithet, ...trait }) => (epithet === example.words ? trait : []));
  const traits = [...example.traits, ...gains];
  const some = (good: boolean, count: number) => traits.filter(({ advantage }) => advantage === good).slice(0, count);
  return [...some(true, advantages), ...some(false, 1)];
}

const EXAMPLES = [...BASICS.epithets, ...BASICS.marinerEpithets, ...BASICS.figures.flatMap(({ epithets }) => epithets)];

/** The traits of the example with these words, as they are given and as they stand in metre. */
export function exampleTraits(words: string, advantages: number): Record<'plain' | 'metrical', Trait[]> | undefined {
  const example = EXAMPLES.find((candidate) => candidate.words === words);
  return example && { plain: example.traits, metrical: inMetre(example, advantages) };
}
