import type { Character, Island, Motif } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { useTableStore } from '../../session';
import { motifForCharacter, motifForIsland } from '../../widgets/art/choose-motif';
import { Emblem } from '../../widgets/art/Emblem';
import { Frieze } from '../../widgets/art/Frieze';

// Fetched apart from the first screen, since a table can be played without its pictures.

export function CharacterEmblem({ character, picked }: { character: Character; picked: Motif | undefined }) {
  if (picked || character.type === 'odysseus') return <Emblem motif={picked ?? 'oar'} />;
  const calling = character.type === 'mariner' ? character.profession : '';
  const words = [character.name, calling, ...character.epithets.map(({ words }) => words)];
  return <Emblem motif={motifForCharacter(words, character.id)} />;
}

/** `picked` is the motif that a player has chosen for its shore. */
export function friezeOf(island: Island, picked: Motif | undefined) {
  const own = island.frieze ?? [motifForIsland([island.name, island.text], island.id)];
  return { motifs: picked ? own.with(0, picked) : own, seed: island.source ?? island.id };
}

/** With no island, it is the open sea. */
export function IslandFrieze({ island, children }: { island: Island | null; children: ReactNode }) {
  const picked = useTableStore(({ table }) => table.emblem.get(island?.id ?? '')?.motif);
  return <Frieze {...(island ? friezeOf(island, picked) : { motifs: [], seed: '' })}>{children}</Frieze>;
}

export function PlainEmblem({ motif }: { motif: Motif }) {
  return <Emblem motif={motif} />;
}
