// The public surface of the rules. The apps reach the rest by path, and those paths may change.
export { resolveCombat } from './combat/outcome';
export { legalPlacements, /** @public */ type Placement } from './conflict/placement';
export { poolSize, /** @public */ type Role } from './conflict/pool';
export { resolveConflict } from './conflict/verdict';
/** @public */
export type { Status } from './crew/records';
export * from './feats/index';
export { counsel } from './odds/counsel';
export { epithetLength } from './options/syllables';
export * from './words/index';
