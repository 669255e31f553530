import { charactersOf } from '@wine-dark-sea/rules/core';

export function initialOf(name: string): string {
  return (
    charactersOf(
      GRAMMARS.all().reduce((rest, { article }) => rest.replace(new RegExp(article, 'iu'), ''), name),
    )[0]?.toUpperCase() ?? ''
  );
}
