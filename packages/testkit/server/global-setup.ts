import { findPostgres, startCluster } from './postgres-cluster';

const SKIPPED = `
PostgreSQL was not found, so these tests are skipped:
  apps/server/test/store-contract.test.ts   its PostgreSQL half
  apps/server/test/postgres/*.test.ts       several servers, outages, the move and the host's commands
  scripts/test/chaos.test.ts                the storm with two servers
Install PostgreSQL, or name the folder of its initdb in WDS_POSTGRES.
`;

/** Starts the one cluster that the whole run shares. Each worker makes a database of its own there. */
export default async function setUp({ provide }) {
  const programs = findPostgres();
  if (!programs && process.env.CI) throw new Error('PostgreSQL was not found, and in CI its tests may not be skipped.');
  const cluster = programs && (await startCluster(programs, { fsync: false }));
  provide('postgres', cluster?.url ?? null);
  return cluster ? cluster.remove : () => console.warn(SKIPPED);
}
