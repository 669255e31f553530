import { all, byOrder, need, type Table } from '../engine';
import { GRAMMARS, msg, type Refusal, refuse, refuseIf } from '../lib';
import {
  type Character,
  type EpithetText,
  type Figure,
  MAX_SCORE,
  MAX_SCORE_OF_MARINER,
  type Mariner,
  type Odysseus,
  spentFates,
  type Voyager,
} from '../model';

export const ODYSSEUS = 'odysseus';

export function odysseusOf(table: Table): Odysseus {
  const character = need(table, 'character', ODYSSEUS);
  if (character.type !== 'odysseus') throw new Error('The record of Odysseus holds someone else.');
  return character;
}

/** Every mariner who ever sailed, the lost included. */
export function allMariners(table: Table): Mariner[] {
  return all(table, 'character')
    .filter((character) => character.type === 'mariner')
    .sort(byOrder);
}

export function marinersOf(table: Table): Mariner[] {
  return allMariners(table).filter((mariner) => !mariner.lost);
}

/** Odysseus and the mariners who are still aboard. */
export function crewOf(table: Table): Voyager[] {
  return [odysseusOf(table), ...marinersOf(table)];
}

export function figuresOf(table: Table): Figure[] {
  return all(table, 'character')
    .filter((character) => character.type === 'figure')
    .sort(byOrder);
}

/** Everyone who can appear in a conflict on this island. */
export function castOf(table: Table): Character[] {
  return [...crewOf(table), ...figuresOf(table).filter((figure) => figure.present)];
}

export function inPlay(character: Character | undefined): Refusal | null {
  if (!character) return refuse(msg('no-such-character', 'There is no such character.'));
  if (character.type === 'figure')
    return refuseIf(
      !character.present,
      msg('not-island', '{name} {name, select, many {are} other {is}} not on this island.', { name: character.name }),
    );
  return refuseIf(
    character.type === 'mariner' && character.lost,
    msg('left-voyage', '{name} {name, select, many {have} other {has}} left the voyage.', { name: character.name }),
  );
}

/** A score is at 0, and the fate that it stands for has not arrived yet. */
export function isDoomed(character: Character): boolean {
  return character.type !== 'figure' && spentFates(character.scores).length > 0;
}

export function capOf(character: Voyager): number {
  return character.type === 'odysseus' ? MAX_SCORE : MAX_SCORE_OF_MARINER;
}

/** "grey-eyed Athena", "Thoas the sleepless", "Odysseus, sacker of cities". */
export function styled(name: string, epithet: Pick<EpithetText, 'words' | 'place'>): string {
  if (epithet.place === 'before') return `${epithet.words} ${name}`;
  return GRAMMARS.all().some(({ closeEpithet }) => closeEpithet.test(epithet.words))
    ? `${name} ${epithet.words}`
    : `${name}, ${epithet.words}`;
}

export function fullName({ name, epithets: [epithet] }: Character): string {
  return epithet ? styled(name, epithet) : name;
}

/** The mariners who still have something to lose. */
export function ableMariners(table: Table): Mariner[] {
  return marinersOf(table).filter((mariner) => !isDoomed(mariner));
}

/** The one of the crew whom a player is most likely to speak for: Odysseus, or else their own mariner. */
export function mainCharacterOf(table: Table, seat: string): Voyager | undefined {
  const played = crewOf(table).filter((character) => character.seat === seat);
  return played.find((character) => character.type === 'odysseus' || character.maker === seat) ?? played[0];
}
