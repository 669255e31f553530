// `wine-dark-sea/rules`: the functions that other programs may rely on. The apps use the entry points beside this file.

export { blowDamage, cancelEdges, fall, jumpFeet, marchMiles } from './features/feats/formulas';
export { epithetLength } from './features/options/syllables';
export { resolveCombat } from './model/dice/combat';
export { legalPlacements, /** @public */ type Placement } from './model/dice/placement';
export { poolSize, /** @public */ type Role, /** @public */ type Status } from './model/dice/pool';
export { resolveConflict } from './model/dice/verdict';
export { equipmentDie, /** @public */ type Stance, scoreRoll, verbDie } from './model/dice/war-of-words';
export { counsel } from './model/odds/counsel';
