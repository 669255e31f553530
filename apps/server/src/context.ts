import type { Env, Limits } from '@wine-dark-sea/rules/table/scene';
import type { Logger } from 'pino';
import type { Store } from './store/store';

/** What every part of a running server shares. */
export type Context = {
  store: Store;
  env: Env;
  log: Logger;
  limits: Limits;
  absentAfterMs: number;
  publicUrl: string | null;
  build: string;
};
