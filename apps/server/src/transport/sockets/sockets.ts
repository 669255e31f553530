import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Room, RoomRegistry, Send } from '@wine-dark-sea/host';
import { type Credentials, FAULT, logError, NO_TABLE, OUTAGE, StoreUnavailable } from '@wine-dark-sea/host';
import { type Answer, handshake, type ServerEvents, type Turnaway } from '@wine-dark-sea/protocol/socket';
import { type Message, msg, parse, reasonOf, refuse } from '@wine-dark-sea/rules/core';
import type { Server, Socket } from 'socket.io';
import type { Context } from '../../config/context';
import { credentialFor } from '../credentials';
import { limitBacklog } from './backlog';
import type { RequestEvent } from './requests';
import { isRequest, reply, type Sender } from './requests';

const LAST_ANSWERS_MS = 2000;

// What a client sends is unknown until it has been parsed, whatever the protocol's types promise.
type Untrusted = Record<RequestEvent, (...parts: unknown[]) => void>;
type Admitted = { room: Room; credential: Credentials; quiet: boolean };
export type Io = Server<Untrusted, ServerEvents, Record<string, never>, Admitted>;
type Connection = Socket<Untrusted, ServerEvents, Record<string, never>, Admitted>;

function turnAway(reason: Message, { final }: Pick<Turnaway, 'final'>): Error {
  return Object.assign(new Error(reason.text), { data: { ...refuse(reason), final } });
}

async function admit(rooms: RoomRegistry, socket: Connection): Promise<Error | undefined> {
  const { value, refusal } = parse(handshake, socket.handshake.auth);
  if (refusal) return turnAway(reasonOf(refusal), { final: true });
  const room = await rooms.open(value.table);
  // Before the store is read, since a pause does not wait for that.
  const caller = room && value.pause && credentialFor(room.ledger.table, value.key);
  if (caller && value.pause) void room.pause(caller, value.pause);
  const credential = await room?.ledger.read((table) => credentialFor(table, value.key));
  if (!room || !credential) return turnAway(NO_TABLE, { final: true });
  const crowded = room.checkCrowd(credential);
  if (crowded) return turnAway(reasonOf(crowded), { final: false });
  socket.data = {
    room,
    credential: value.overlay ? { ...credential, overlay: true } : credential,
    quiet: Boolean(value.quiet || value.pause),
  };
  return undefined;
}

function attend(context: Context, socket: Connection): void {
  const { room, credential, quiet } = socket.data;
  const report = (error: unknown) => logError(context.log, error, 'request failed', room.ledger.id);
  const answering = new Set<Promise<unknown>>();
  const client: Client = {
    id: socket.id,
    credential,
    isConnected: () => socket.connected,
    // Not at once, so that a player who gives up their own seat still gets that command's answer.
    disconnect() {
      const answered = Promise.race([Promise.allSettled(answering), sleep(LAST_ANSWERS_MS, null, { ref: false })]);
      void answered.then(() => setImmediate(() => socket.disconnect()));
    },
  };
  limitBacklog(socket);
  const sender: Sender = { context, room, client, allowance: `${room.ledger.id} ${credential.seat ?? socket.id}` };

  async function respond(event: RequestEvent, message: unknown): Promise<Answer> {
    try {
      return await reply(sender, event, message);
    } catch (error) {
      report(error);
      return { ok: false, ...refuse(FAULT) };
    }
  }
  socket.onAny((event: unknown, ...parts: unknown[]) => {
    const answer = parts.at(-1);
    if (!isRequest(event) || typeof answer !== 'function' || !socket.connected) return;
    const answered = respond(event, parts.length === 2 ? parts[0] : undefined).then((result) => {
      answering.delete(answered);
      answer(result);
    });
    answering.add(answered);
  });
  socket.on('disconnect', () => room.leave(client));

  room.enter(client, quiet).catch((error) => {
    report(error);
    // Closing the transport, not the socket, leaves the client trying again.
    socket.conn.close();
  });
}

/** Socket.IO encodes a message once, however many it goes to. */
export function sendingBy(io: Io): Send {
  return (clients, event, ...argument) => {
    const ids = [...clients].map(({ id }) => id);
    // With no ids it would go to everyone on the server.
    if (ids.length) io.to(ids).emit<keyof ServerEvents>(event, ...argument);
  };
}

export function serveSockets(io: Io, rooms: RoomRegistry, context: Context): void {
  io.use((socket, next) => {
    admit(rooms, socket).then(next, (error) => {
      logError(context.log, error, 'table failed to open', socket.handshake.auth.table);
      const reason =
        error instanceof StoreUnavailable
          ? OUTAGE
          : msg('server-could-not', 'The server could not open this table. Its log says why.');
      next(turnAway(reason, { final: false }));
    });
  });
  io.on('connection', (socket) => attend(context, socket));
  // Nothing here reads a connection's first request. A websocket keeps it whatever we do, but need not keep its headers.
  io.engine.on('connection', (connection) => {
    Object.assign(connection.request, { headers: {}, rawHeaders: [] });
    connection.request = null;
  });
}
