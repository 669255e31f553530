/** @public */
export { blowDamage, cancelEdges, fall, jumpFeet, marchMiles } from './formulas';
