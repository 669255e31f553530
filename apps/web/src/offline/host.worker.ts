import { type Client, FAULT, notStored, type Room } from '@wine-dark-sea/host';
import type {
  Answer,
  CommandMessage,
  Handshake,
  Page,
  PageMessage,
  ServerEvents,
} from '@wine-dark-sea/protocol/socket';
import type { Spot } from '@wine-dark-sea/rules/core';
import { languageOf, msg, refuse } from '@wine-dark-sea/rules/core';
import { parseCommand } from '@wine-dark-sea/rules/game';
import { expose } from 'comlink';
import { Denial, openLocalHost, seatAt, setPacksAddress, stock } from './local-host';
import { answerTo, type LocalRequest } from './routes';

// Lone voyages run here, where solving the Fates' dice cannot freeze the page. Events share the answers' channel, so the
// news of a command arrives before its answer, as it does from a server.

export type LocalEvent = { client: string; event: keyof ServerEvents; argument: unknown };

const GONE = msg(
  'voyage-no-longer',
  'This voyage is no longer on this device. It has been deleted, or moved to the server, and is then on the front page.',
);

function tell(client: string, event: keyof ServerEvents, argument?: unknown): void {
  postMessage({ client, event, argument: event === 'shut' ? GONE : argument } satisfies LocalEvent);
}

const opening = openLocalHost((clients, event, ...[argument]) => {
  for (const { id } of clients) tell(id, event, argument);
});
// Whoever asks for something is told.
opening.catch(() => {});

const connections = new Map<string, { room: Room; client: Client }>();

async function atTable<Fields>(
  id: string,
  ask: (room: Room, client: Client) => Answer<Fields> | Promise<Answer<Fields>>,
): Promise<Answer<Fields>> {
  const connection = connections.get(id);
  try {
    return connection
      ? await ask(connection.room, connection.client)
      : { ok: false, ...refuse(msg('table-not-open', 'That table is not open.')) };
  } catch (error) {
    reportError(error);
    return { ok: false, ...refuse(FAULT) };
  }
}

/** The ledger's words for a failed write are for a server's players. */
function inOwnWords(answer: Answer): Answer {
  const reason = msg(
    'browser-could-not',
    'This browser could not store that, and nothing has changed. It may be out of space.',
  );
  return !answer.ok && answer.code === notStored().code ? { ok: false, ...refuse(reason) } : answer;
}

const calls = {
  /** For a page that is about to play, since the packs hold the islands' secrets. */
  stock: (address: string) => setPacksAddress(address),

  request: async (request: LocalRequest) => answerTo(await opening, request),

  async connect(id: string, { table, key }: Handshake): Promise<void> {
    try {
      const { room, credential } = await seatAt(await opening, table, key);
      await stock(languageOf(room.ledger.table));
      const client = { id, credential, isConnected: () => connections.has(id), disconnect: () => calls.close(id) };
      connections.set(id, { room, client });
      await room.enter(client, false);
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      tell(id, 'shut');
    }
  },

  close(id: string): void {
    const { room, client } = connections.get(id) ?? {};
    if (client) room?.leave(client);
    connections.delete(id);
  },

  command: (id: string, message: CommandMessage) =>
    atTable(id, async (room, client) => {
      const { value, refusal } = parseCommand(message.type, message.args);
      // The player may have written an island, or opened a pack, since the last deal.
      if (message.type === 'oracle.deal') await stock(languageOf(room.ledger.table));
      return refusal
        ? { ok: false, ...refusal }
        : inOwnWords(await room.command(client, message.id, { ...value, nonce: message.nonce }));
    }),
  page: (id: string, message: PageMessage) =>
    atTable<Page>(id, (room, { credential }) => room.page(credential, message)),
  point: (id: string, spot: Spot) =>
    atTable(id, (room, { credential: { seat } }) => room.signal({ type: 'point', spot, seat })),
  read: (id: string, entry: string) => atTable(id, (room, { credential }) => room.markRead(credential, entry)),
};

export type LocalCalls = typeof calls;

expose(calls);
postMessage('ready');
