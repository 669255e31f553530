import type { Host, ServerState, Store } from '@wine-dark-sea/host';
import type { Logger } from 'pino';
import type { Rates } from '../lib/rates';
import type { Settings } from './settings';

/** What every part of a running server shares. */
export type Context = Omit<Host, 'log' | 'limits' | 'rates'> &
  Pick<Settings, 'limits' | 'trustProxy' | 'alertOrigins' | 'password'> & {
    log: Logger;
    rates: Rates;
    /** The store itself, where `store` is how the open tables see it. */
    state: Store & ServerState;
    alertTimeoutMs: number;
  };
