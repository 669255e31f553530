import { ENGLISH_PACK } from '@wine-dark-sea/content/en';
import { type Env, libraryOf, pack, type Table } from '@wine-dark-sea/rules/core';
import { generatePlan } from '@wine-dark-sea/rules/features';

export const OWN_PACK = pack.parse(ENGLISH_PACK);
export const LIBRARY = libraryOf([OWN_PACK]);
export const THEMES = OWN_PACK.oracle?.themes ?? [];

export function rolledPlan(table: Table, pick: Env['pick']) {
  return generatePlan({ table, themes: THEMES, pick });
}
