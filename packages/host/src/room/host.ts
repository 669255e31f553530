import type { ServerEvents } from '@wine-dark-sea/protocol/socket';
import type { Env, Limits, Refusal } from '@wine-dark-sea/rules/core';
import type { Logger } from '../store/log-error';
import type { Store } from '../store/store';
import type { Credentials } from './auth';
import type { Peers } from './peers';

/** One connection. A seat may have several, or none. */
export type Client = { id: string; credential: Credentials; isConnected(): boolean; disconnect(): void };

/** Sends one message to each of these clients, in order with their others. */
export type Send = <Event extends keyof ServerEvents>(
  clients: Iterable<Client>,
  event: Event,
  ...argument: Parameters<ServerEvents[Event]>
) => void;

/** All that a room needs from the program that runs it. */
export type Host = {
  store: Store;
  send: Send;
  /** The other servers, if the store is shared. */
  cluster: Peers | null;
  env: Env;
  log: Logger;
  limits: Limits & {
    tabs: number;
    spectators: number;
    tableMb: number;
    pictures: number;
    idleSeconds: number;
    portDays?: number;
  };
  /** Each counts one use under a key, and refuses one too many. */
  rates: Record<'commands' | 'pauses' | 'points', (key: string) => Refusal | null>;
  /** A hash of a command's id. A sender chooses the id, and a browser's begins with its clock, so it could say whose it was. */
  unsignedId(id: string): string;
  absentAfterMs: number;
  /** These two are passed on in each view. */
  publicUrl: string | null;
  build: string;
  /** Aborted when the program begins to shut down. */
  closing: AbortSignal;
};
