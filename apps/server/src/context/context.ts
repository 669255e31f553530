import type { Store } from '@wine-dark-sea/host';
import type { Env } from '@wine-dark-sea/rules/core';
import type { Logger } from 'pino';
import type { Cluster } from '../cluster/cluster';
import type { Settings } from '../config/settings';
import type { Rates } from '../lib/rates';

/** What every part of a running server shares. */
export type Context = Pick<Settings, 'limits' | 'publicUrl' | 'trustProxy'> & {
  store: Store;
  /** The other servers, if the store is shared. */
  cluster: Cluster | null;
  env: Env;
  log: Logger;
  rates: Rates;
  absentAfterMs: number;
  build: string;
  /** Aborted when the server begins to shut down. */
  closing: AbortSignal;
};
