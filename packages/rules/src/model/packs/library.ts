import { ENGLISH } from '../../lib';
import { hasLanguage } from '../../lib/by-language';
import type { Plan } from '../records/plan';
import type { Pack, PackIsland } from './pack';
import type { OracleTables } from './tables';

/** All that a host's packs hold. The islands are by their `source`. It is secret, so only `decide` can read it. */
export type Library = { islands: ReadonlyMap<string, Plan>; tables: readonly OracleTables[] };

export function planOf(pack: Pick<Pack, 'id'>, { id, ...parts }: PackIsland): Plan & { source: string } {
  return { ...parts, source: `${pack.id}_${id}` };
}

/** The language of the tables that a pack serves: its own if the game has it, and otherwise English. */
export function tableLanguageOf({ language }: Pick<Pack, 'language'>): string {
  return [language, language.split('-')[0] ?? ''].find(hasLanguage) ?? ENGLISH;
}

export function libraryOf(packs: readonly Pack[]): Library {
  const plans = packs.flatMap((pack) => pack.islands.map((island) => planOf(pack, island)));
  return {
    islands: new Map(plans.map((plan) => [plan.source, plan])),
    tables: packs.flatMap(({ oracle }) => oracle ?? []),
  };
}

export function librariesOf(packs: readonly Pack[]): (language: string) => Library {
  const libraries = new Map<string, Library>();
  return (asked) => {
    const language = tableLanguageOf({ language: asked });
    const library = libraries.get(language) ?? libraryOf(packs.filter((pack) => tableLanguageOf(pack) === language));
    libraries.set(language, library);
    return library;
  };
}
