// The whole game: checking and deciding any command, and making, joining and saving a table.

export * from './game/join';
export * from './game/new-table';
export * from './game/registry';
export * from './game/restoration';
export * from './game/saved-file';
export * from './game/validate-save';
