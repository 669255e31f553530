import { all, type Table } from '../../engine';
import type { EpithetText, MarinerSheet } from '../../model';
import { allMariners, basicsOf, odysseusOf } from '../../state';

type Pick = (below: number) => number;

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
  return fresh(basicsOf(table).epithets, (example) => epithets.some(({ words }) => words === example.words), pick);
}

export function exampleMotivation(table: Table, pick: Pick): string {
  const { motivations } = odysseusOf(table);
  return fresh(basicsOf(table).motivations, (example) => motivations.some(({ words }) => words === example.words), pick)
    .words;
}

export function exampleMariner(table: Table, pick: Pick): MarinerSheet {
  const mariners = allMariners(table);
  const names = [...mariners, ...all(table, 'recruit').map(({ sheet }) => sheet)].map(({ name }) => name);
  const epithets = mariners.flatMap((mariner) => mariner.epithets.map(({ words }) => words));
  return {
    name: fresh(basicsOf(table).names, (name) => names.includes(name), pick),
    epithet: fresh(basicsOf(table).marinerEpithets, ({ words }) => epithets.includes(words), pick),
    profession: fresh(
      basicsOf(table).professions,
      (trade) => mariners.some(({ profession }) => profession === trade),
      pick,
    ),
    gender: '',
    life: '',
  };
}

export function exampleVulnerability(table: Table, pick: Pick): string {
  return fresh(basicsOf(table).vulnerabilities, () => false, pick);
}
