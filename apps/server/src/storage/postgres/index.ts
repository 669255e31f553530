// Imported on demand, so that a server on SQLite never loads the driver.
export { postgresTally } from './allowances';
export { moveTable } from './import-sqlite';
export { postgresPubSub } from './pubsub';
export { openPostgres } from './schema';
export { postgresStore } from './store';
