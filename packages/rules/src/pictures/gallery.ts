import type { Draft } from '../table/draft';
import { all, byOrder, type Table } from '../table/table';

/** The id of a character's portrait. */
export function portraitOf(table: Table, character: string): string | null {
  return all(table, 'picture').find(({ of }) => of.type === 'portrait' && of.character === character)?.id ?? null;
}

export function handoutsOf(table: Table, island: string): { id: string; caption: string }[] {
  return all(table, 'picture')
    .sort(byOrder)
    .flatMap(({ id, of }) => (of.type === 'handout' && of.island === island ? { id, caption: of.caption } : []));
}

/** A picture goes when its character or its island does. */
export function dropOrphanedPictures(draft: Draft): void {
  for (const picture of all(draft.table, 'picture')) {
    const { of } = picture;
    const stands = of.type === 'portrait' ? draft.table.character.has(of.character) : draft.table.island.has(of.island);
    if (!stands) draft.remove(picture);
  }
}
