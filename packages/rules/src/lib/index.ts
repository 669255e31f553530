export * from './edits';
export * from './fields';
export * from './ids';
export * from './lengths';
export * from './numerals';
export * from './parse';
export * from './refusal';
export * from './wording';
