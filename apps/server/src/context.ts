import type { Env } from '@wine-dark-sea/rules/table/scene';
import type { Logger } from 'pino';
import type { Settings } from './cli/settings';
import type { Fleet } from './fleet/fleet';
import type { Rates } from './rates';
import type { Store } from './store/store';

/** What every part of a running server shares. */
export type Context = Pick<Settings, 'limits' | 'publicUrl' | 'trustProxy'> & {
  store: Store;
  /** The other servers, if the store is shared. */
  fleet: Fleet | null;
  env: Env;
  log: Logger;
  rates: Rates;
  absentAfterMs: number;
  build: string;
  /** Aborted when the server begins to shut down. */
  closing: AbortSignal;
};
