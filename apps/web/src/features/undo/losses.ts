import { all, byOrder, type RecordOf, type Table } from '@wine-dark-sea/rules/core';
import { shownBy } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';

/** Names the pictures that taking back an act would delete. Its words come back to their writer, but a picture cannot. */
export function picturesLostWith({ made = [] }: RecordOf['act'], table: Table): string[] {
  return all(table, 'picture')
    .filter((picture) => made.includes(shownBy(picture) ?? ''))
    .sort(byOrder)
    .map(({ of }) => {
      if (of.type === 'portrait') return t('the portrait of {name}', { name: table.character.get(of.character)?.name });
      return of.caption
        ? t('the picture “{caption}”', { caption: of.caption })
        : t('a picture of {name}', { name: table.island.get(of.island ?? '')?.name });
    });
}

/**
 * The acts that take typed words other than a passage's or an island's. Only the tab that sent one has those words to
 * hand back. `drafts.test.ts` holds this to the commands' schemas.
 */
const TYPED_ACTS =
  /^(figure\.add|conflict\.(declare|amend|suggest-twist|narrate)|crew\.(give|make)-.*|sheet\.(add|revise)-.*|thread\.(open|reword)|death\..*|reckoning\.recruit|voyage\.set-name|feat\.(begin|add-gear|mark-failure)|words\.(begin|declare|buy|bar|spend|hinder|injure|write-sheet|add-word)|option\.(bestow|rewrite-epithet))$/;

export function isTyped(type: string): boolean {
  return TYPED_ACTS.test(type);
}
