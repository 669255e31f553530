import { all, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import type { Picture } from '../../model';

/** The id of a character's portrait. */
export function portraitOf(table: Table, character: string): string | null {
  return all(table, 'picture').find(({ of }) => of.type === 'portrait' && of.character === character)?.id ?? null;
}

/** The id of the character or the island that a picture shows. One that was shown at sea has neither. */
export function shownBy({ of }: Picture): string | undefined {
  return of.type === 'portrait' ? of.character : of.island;
}

/** A picture goes when its character or its island has gone, and taking back the latest act would not bring that back. */
export function dropOrphanedPictures(tx: Transaction, before: Table): void {
  const { character, island, picture, act } = tx.table;
  const latest = act.get('act');
  for (const orphan of picture.values()) {
    const shown = shownBy(orphan);
    if (shown && !character.has(shown) && !island.has(shown) && !(latest && before.character.has(shown)))
      tx.remove(orphan);
  }
}
