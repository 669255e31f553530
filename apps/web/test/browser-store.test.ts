import 'fake-indexeddb/auto';
import { storeContract } from '@wine-dark-sea/testkit/store-contract';
import { browserStore } from '../src/offline/browser-store';

let databases = 0;

storeContract(async () => {
  const name = `voyages-${++databases}`;
  return () => browserStore(name);
});
