// The public surface of the rules. The apps reach the rest by path, and those paths may change.

export * from './features/feats/api';
export { epithetLength } from './features/options/syllables';
export * from './features/war-of-words/api';
export { resolveCombat } from './model/dice/combat';
export { legalPlacements, /** @public */ type Placement } from './model/dice/placement';
/** @public */
export type { Status } from './model/dice/pool';
export { poolSize, /** @public */ type Role } from './model/dice/pool';
export { resolveConflict } from './model/dice/verdict';
export { counsel } from './model/odds/counsel';
