import { BASICS, type Basics, type EpithetText, type Trait } from '../../model';

function inMetre(example: EpithetText, advantages: number): Trait[] {
  const gains = BASICS.all()
    .flatMap(({ traitsInMetre }) => traitsInMetre)
    .flatMap(({ epithet, ...trait }) => (epithet === example.words ? trait : []));
  const traits = [...example.traits, ...gains];
  const some = (good: boolean, count: number) => traits.filter(({ advantage }) => advantage === good).slice(0, count);
  return [...some(true, advantages), ...some(false, 1)];
}

function examplesIn({ epithets, marinerEpithets, figures }: Basics): EpithetText[] {
  return [...epithets, ...marinerEpithets, ...figures.flatMap((figure) => figure.epithets)];
}

/** The traits of the example with these words, as they are given and as they stand in metre. */
export function exampleTraits(words: string, advantages: number): Record<'plain' | 'metrical', Trait[]> | undefined {
  const example = BASICS.all()
    .flatMap(examplesIn)
    .find((candidate) => candidate.words === words);
  return example && { plain: example.traits, metrical: inMetre(example, advantages) };
}
