import type { Handshake } from '@wine-dark-sea/protocol/socket';
import { Session } from './session';
import { socketTransport } from './socket';
import { useTableStore } from './store';

/** A feature's way into every session. */
export type SessionPlugin = (session: Session) => void;

const plugins: SessionPlugin[] = [];
let current: Session | null = null;

export function addSessionPlugins(...added: SessionPlugin[]): void {
  plugins.push(...added);
}

/** The session at the table that this page has open. */
export function session(): Session {
  if (!current) throw new Error('No table is open.');
  return current;
}

/** Opens a table until the returned function is called. Asking twice connects once. */
export function connect(auth: Handshake, open = socketTransport): () => void {
  if (!current || current.signal.aborted || current.auth.key !== auth.key || current.auth.table !== auth.table) {
    current?.close();
    current = new Session(auth, useTableStore, (listener) => open(auth, listener));
    for (const plugin of plugins) plugin(current);
  }
  const opened = current;
  return () => opened.close();
}
