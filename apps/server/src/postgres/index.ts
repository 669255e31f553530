// Imported on demand, so that a server on SQLite never loads the driver.
export { moveTable } from './moving';
export { postgresRelay } from './relay';
export { openPostgres } from './schema';
export { postgresStore } from './store';
