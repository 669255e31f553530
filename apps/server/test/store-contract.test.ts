import { memoryStore } from '@wine-dark-sea/testkit/memory-store';
import { emptyDatabase, hasPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { scratch } from '@wine-dark-sea/testkit/server/tables';
import { serverStateContract, storeContract } from '@wine-dark-sea/testkit/store-contract';
import { describe } from 'vitest';
import { addressFrom } from '../src/lib/database-address';
import { openPostgres, postgresStore } from '../src/storage/postgres';
import { openDatabase } from '../src/storage/sqlite/folder';
import { sqliteStore } from '../src/storage/sqlite/store';

const STORES = {
  async memory() {
    const store = memoryStore();
    return async () => store;
  },
  async SQLite() {
    const folder = scratch();
    return async () => sqliteStore(openDatabase(folder));
  },
  async PostgreSQL() {
    const address = addressFrom(await emptyDatabase());
    return async () => postgresStore(await openPostgres(address), 'test');
  },
};

for (const [name, make] of Object.entries(STORES)) {
  describe.skipIf(name === 'PostgreSQL' && !hasPostgres)(name, () => {
    storeContract(make);
    if (name !== 'memory') serverStateContract(make);
  });
}
