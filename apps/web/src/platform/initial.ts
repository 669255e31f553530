import { charactersOf } from '@wine-dark-sea/rules/core';
import { GRAMMARS } from '@wine-dark-sea/rules/lib';

export function initialOf(name: string): string {
  return (
    charactersOf(
      GRAMMARS.all().reduce((rest, { article }) => rest.replace(new RegExp(article, 'iu'), ''), name),
    )[0]?.toUpperCase() ?? ''
  );
}
