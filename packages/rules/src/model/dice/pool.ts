export const STATUSES = ['mortal', 'hero', 'divine'] as const;
export type Status = (typeof STATUSES)[number];

export const ROLES = ['active', 'resisting'] as const;
export type Role = (typeof ROLES)[number];

export const MAX_POOL = 40;
export const DICE_PER_POINT = 2;

export const BASE_DICE: Record<Status, Record<Role, number>> = {
  mortal: { active: 3, resisting: 1 },
  hero: { active: 4, resisting: 3 },
  divine: { active: 5, resisting: 5 },
};

export function eachRole<T>(make: (role: Role) => T): Record<Role, T> {
  return { active: make('active'), resisting: make('resisting') };
}

export function otherRole(role: Role): Role {
  return role === 'active' ? 'resisting' : 'active';
}

/**
 * How many dice a side rolls. The floor comes before spending, so a point always buys its two dice.
 * Only a resisting side spends, but it keeps those dice if it starts the conflict again as the active side.
 */
export function poolSize(side: { role: Role; status: Status; modifier: number; pointsSpent: number }): number {
  const floor = side.role === 'active' ? 1 : 0;
  return Math.max(floor, BASE_DICE[side.status][side.role] + side.modifier) + DICE_PER_POINT * side.pointsSpent;
}
