import { shownBy } from '@wine-dark-sea/rules/pictures/gallery';
import type { RecordOf } from '@wine-dark-sea/rules/table/records';
import { all, byOrder, type Table } from '@wine-dark-sea/rules/table/table';

/** Names the pictures that taking back an act would delete. Its words come back to their writer, but a picture cannot. */
export function picturesLostWith({ made = [] }: RecordOf['act'], table: Table): string[] {
  return all(table, 'picture')
    .filter((picture) => made.includes(shownBy(picture)))
    .sort(byOrder)
    .map(({ of }) => {
      if (of.type === 'portrait') return `the portrait of ${table.character.get(of.character)?.name}`;
      return of.caption ? `the picture “${of.caption}”` : `a picture of ${table.island.get(of.island)?.name}`;
    });
}
