import type { Handshake } from '@wine-dark-sea/protocol/socket';
import { Manager, type Socket } from 'socket.io-client';
import { home } from '../platform/routes';
import { quietReturnAt } from './quiet-return';

let spare: Manager | null = null;

function newManager(): Manager {
  return new Manager(location.origin, {
    autoConnect: false,
    path: `${home().pathname}socket.io`,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: 6000,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3000,
  });
}

/** Opens a line while `asking` is under way, to save its round trips. It is closed unless `asking` dials on it. */
export async function withSocketOpen<T>(asking: () => Promise<T>): Promise<T> {
  spare ??= newManager().open();
  try {
    return await asking();
  } finally {
    // A line closes with its last socket.
    spare?.socket('/').disconnect();
    spare = null;
  }
}

export function openSocket(auth: Handshake): Socket {
  const line = spare ?? newManager();
  spare = null;
  return line.socket('/', { auth: (give) => give({ ...auth, ...quietReturnAt(auth.table) }) }).connect();
}
