import { charactersOf } from '@wine-dark-sea/rules/core';

export function initialOf(name: string): string {
  return charactersOf(name.replace(/^the\s+/i, ''))[0]?.toUpperCase() ?? '';
}
