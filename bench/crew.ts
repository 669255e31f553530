import { all, seatsOf, type Table } from '@wine-dark-sea/rules/core';
import { GM, type Sight } from './workload';

/** A character as the peers keep one. */
export type Sheet = {
  id: string;
  name: string;
  player: number;
  hero: boolean;
  profession: string;
  life: string;
  mortality: number;
  wanderlust: number;
  vulnerability: string;
  epithets: { words: string; traits: string[] }[];
  motivations: string[];
};

/** The peers are given the crew of a real table, so that they carry the same words as ours. */
export function crewOf(table: Table): Sheet[] {
  const seats = seatsOf(table).map(({ id }) => id);
  return all(table, 'character').map((one) => ({
    id: one.id,
    name: one.name,
    player: seats.indexOf(one.seat),
    hero: one.status === 'hero',
    profession: one.type === 'mariner' ? one.profession : '',
    life: one.type === 'mariner' ? one.life : '',
    ...(one.type === 'figure' ? { mortality: 0, wanderlust: 0 } : one.scores),
    vulnerability: '',
    epithets: one.epithets.map(({ words, traits }) => ({ words, traits: traits.map(({ text }) => text) })),
    motivations: one.type === 'odysseus' ? one.motivations.map(({ words }) => words) : [],
  }));
}

type Seen = {
  stage: ReturnType<Sight['conflict']> & ReturnType<Sight['verdict']>;
  crew: Iterable<Pick<Sheet, 'vulnerability'>>;
};

/** What a peer's players see, given its public state and each player's own dice. */
export function sightOf(crew: readonly Sheet[], seen: () => Seen, hands: readonly (readonly number[])[]): Sight {
  return {
    character: (player) => crew.find((one) => one.player === player && (player !== GM || one.hero))?.id ?? '',
    conflict: () => seen().stage,
    hand: (player) => hands[player] ?? [],
    verdict: () => seen().stage,
    vulnerability: () => [...seen().crew].find((one) => one.vulnerability)?.vulnerability ?? '',
  };
}
