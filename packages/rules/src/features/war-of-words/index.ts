// The war of words.

export * from '../../model/dice/war-of-words';
export * from '../../model/records/war-of-words';
export * from './action.queries';
export * from './actions.commands';
export * from './begin.commands';
export * from './injuries.commands';
export * from './language';
export * from './lexicon.queries';
export * from './names';
export * from './outcome.effects';
export * from './points.commands';
export type { Mark } from './reading/reader';
export * from './ready-made.queries';
export * from './rounds.effects';
export * from './rulings.commands';
export * from './sheets.commands';
export * from './surplus.commands';
export * from './war.queries';
export { withVerb } from './writing';
