import type { Motif } from '@wine-dark-sea/rules/core';
import { seeded } from './seeded';

const PEOPLE: Motif[] = ['helmet', 'shield', 'bow', 'amphora', 'fish', 'star', 'anchor'];
const PLACES: Motif[] = ['temple', 'tower'];

export function motifForCharacter(_words: readonly string[], seed: string): Motif {
  return PEOPLE[seeded(seed, PEOPLE.length)] ?? 'helmet';
}

export function motifForIsland(_words: readonly string[], seed: string): Motif {
  return PLACES[seeded(seed, PLACES.length)] ?? 'temple';
}
