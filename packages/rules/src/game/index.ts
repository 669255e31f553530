// The whole game: checking and deciding any command, and making, joining and saving a table.

export * from './deadlines';
export * from './join';
export * from './new-table';
export * from './registry';
export * from './restoration';
export * from './saved-file';
export * from './seat-requests';
export * from './validate-save';
