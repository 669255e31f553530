import { all, type Table } from '../engine';
import type { Character, Epithet, EpithetText } from '../model';
import { styled } from './characters.queries';

/** A character's own epithets, less any that have left them. */
export function usableEpithets(table: Table, character: Character): Epithet[] {
  return character.epithets.filter(({ id }) => !table.shelved.has(id));
}

export function epithetOn(table: Table, character: string, epithet: string): Epithet | undefined {
  return table.character.get(character)?.epithets.find(({ id }) => id === epithet);
}

/** The epithets of the objects that a character carries. */
export function carriedEpithets(table: Table, carrier: string): (Epithet & { object: string })[] {
  return all(table, 'shelved').flatMap(({ id, owner, vessel }) => {
    const epithet = epithetOn(table, owner, id);
    return epithet && vessel?.carrier === carrier ? { ...epithet, object: vessel.name } : [];
  });
}

export function spelledOut(name: string, epithet: EpithetText): string {
  const traits = epithet.traits.map(({ text, advantage }) => `${advantage ? '+' : '−'} ${text}`).join(', ');
  return traits ? `${styled(name, epithet)} (${traits})` : styled(name, epithet);
}
