import type { RuleContext } from '../../engine';
import { type Conflict, FATES, MAX_POOL, type Pools, type Role } from '../../model';
import { spend } from './pools.commands';
import { poolOf } from './sides.queries';

export function poolsIn({ active, resisting }: Conflict): Pools {
  return { active: poolOf(active, 'active'), resisting: poolOf(resisting, 'resisting') };
}

/** The pools if the resisting side spent one more point, or null if it cannot. */
export function withOneMorePoint(ctx: RuleContext, conflict: Conflict): Pools | null {
  const side = conflict.resisting;
  for (const fate of FATES) {
    const points = side.spending[fate] + 1;
    if (spend.check({ ...ctx, actor: side.seat }, { conflict: conflict.id, fate, points, toTheLast: true })) continue;
    return poolsIn({ ...conflict, resisting: { ...side, spending: { ...side.spending, [fate]: points } } });
  }
  return null;
}

export function withOneMoreDie(pools: Pools, role: Role): Pools | null {
  return pools[role] < MAX_POOL ? { ...pools, [role]: pools[role] + 1 } : null;
}
