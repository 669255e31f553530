// The war of words.

export * from './features/war-of-words/action.queries';
export * from './features/war-of-words/actions.commands';
export * from './features/war-of-words/begin.commands';
export * from './features/war-of-words/injuries.commands';
export * from './features/war-of-words/lexicon.queries';
export * from './features/war-of-words/outcome.effects';
export * from './features/war-of-words/points.commands';
export * from './features/war-of-words/ready-made.queries';
export * from './features/war-of-words/rounds.effects';
export * from './features/war-of-words/rulings.commands';
export * from './features/war-of-words/sentence';
export * from './features/war-of-words/sheets.commands';
export * from './features/war-of-words/surplus.commands';
export * from './features/war-of-words/war.queries';
export * from './model/dice/war-of-words';
export * from './model/records/war-of-words';
