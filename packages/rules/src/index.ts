// The public surface of the rules. The apps reach the rest by path, and those paths may change.
export { legalPlacements, type Placement } from './conflict/placement';
export { poolSize, type Role } from './conflict/pool';
export { resolveConflict } from './conflict/verdict';
export type { Status } from './crew/records';
