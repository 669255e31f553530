import type { Plan } from '../records/plan';
import type { Pack, PackIsland } from './pack';
import type { OracleTables } from './tables';

/** All that a host's packs hold. The islands are by their `source`. It is secret, so only `decide` can read it. */
export type Library = { islands: ReadonlyMap<string, Plan>; tables: readonly OracleTables[] };

export function planOf(pack: Pick<Pack, 'id'>, { id, ...parts }: PackIsland): Plan & { source: string } {
  return { ...parts, source: `${pack.id}_${id}` };
}

export function libraryOf(packs: readonly Pack[]): Library {
  const plans = packs.flatMap((pack) => pack.islands.map((island) => planOf(pack, island)));
  return {
    islands: new Map(plans.map((plan) => [plan.source, plan])),
    tables: packs.flatMap(({ oracle }) => oracle ?? []),
  };
}
