import { all, byOrder, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import type { Picture } from '../../model';

/** The id of a character's portrait. */
export function portraitOf(table: Table, character: string): string | null {
  return all(table, 'picture').find(({ of }) => of.type === 'portrait' && of.character === character)?.id ?? null;
}

export function handoutsOf(table: Table, island: string): { id: string; caption: string }[] {
  return all(table, 'picture')
    .sort(byOrder)
    .flatMap(({ id, of }) => (of.type === 'handout' && of.island === island ? { id, caption: of.caption } : []));
}

/** The id of the character or the island that a picture shows. */
export function shownBy({ of }: Picture): string {
  return of.type === 'portrait' ? of.character : of.island;
}

/** A picture goes when its character or its island has gone, and taking back the latest act would not bring that back. */
export function dropOrphanedPictures(tx: Transaction, before: Table): void {
  const { character, island, picture, act } = tx.table;
  const latest = act.get('act');
  for (const orphan of picture.values()) {
    const shown = shownBy(orphan);
    if (!character.has(shown) && !island.has(shown) && !(latest && before.character.has(shown))) tx.remove(orphan);
  }
}
