// The first four layers: all that is not a feature.

export * from './engine';
export * from './engine/transaction';
export * from './lib';
export * from './model';
export * from './state';
