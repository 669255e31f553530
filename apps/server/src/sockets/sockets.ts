import {
  type Answer,
  commandMessage,
  handshake,
  MAX_PAGE_SIZE,
  PAGE_SIZE,
  pageMessage,
  pointMessage,
  type ServerEvents,
  type Turnaway,
} from '@wine-dark-sea/protocol/socket';
import { parseCommand } from '@wine-dark-sea/rules/table/commands';
import { parse } from '@wine-dark-sea/rules/table/parse';
import type { Server, Socket } from 'socket.io';
import type { Context } from '../context';
import { jsonOf } from '../json';
import { FAULT, NO_TABLE } from '../reasons';
import type { Harbour } from '../tables/harbour';
import { refused } from '../tables/ledger';
import { type Pass, passFor } from '../tables/passes';
import type { Guest, Post, Room } from '../tables/room';
import { checkBulk } from './bulk';
import { frameOf, Lane } from './lanes';

/** As a share of the sender's allowance of commands. */
const COST_OF_A_FULL_PAGE = 0.02;

// What a client sends is unknown until it has been parsed, whatever the protocol's types promise.
type Untrusted = Record<'command' | 'page' | 'point', (...parts: unknown[]) => void>;
type Admitted = { room: Room; pass: Pass };
export type Io = Server<Untrusted, ServerEvents, Record<string, never>, Admitted>;
type Connection = Socket<Untrusted, ServerEvents, Record<string, never>, Admitted>;

export function postThrough(io: Io): Post {
  return (guests, event, ...message) => {
    const [news] = message;
    const frame =
      typeof news === 'object' &&
      'changes' in news &&
      frameOf(event, `{"changes":${jsonOf(news.changes)},"entries":[${news.entries.map(jsonOf).join()}]}`);
    const queued = frame ? guests.filter((guest) => !guest.express?.(frame)) : guests;
    // With no rooms named, Socket.IO would send to every socket on the server.
    if (queued.length === 0) return;
    const sockets: { emit(event: string, ...message: unknown[]): unknown } = io.to(queued.map(({ id }) => id));
    sockets.emit(event, ...message);
  };
}

function turnAway(reason: string, data: Turnaway): Error {
  return Object.assign(new Error(reason), { data });
}

async function admit(harbour: Harbour, socket: Connection): Promise<Error | undefined> {
  const { value, refusal } = parse(handshake, socket.handshake.auth);
  if (refusal) return turnAway(refusal.reason, { final: true });
  const room = await harbour.open(value.table);
  const pass = await room?.ledger.read((table) => passFor(table, value.key));
  if (!room || !pass) return turnAway(NO_TABLE, { final: true });
  const crowded = room.checkCrowd(pass);
  if (crowded) return turnAway(crowded.reason, { final: false });
  socket.data = { room, pass };
  return undefined;
}

function attend(context: Context, socket: Connection): void {
  const { room, pass } = socket.data;
  const lane = new Lane(socket);
  const guest: Guest = {
    id: socket.id,
    pass,
    express: (frame) => lane.send(frame),
    isConnected: () => socket.connected,
    disconnect: () => socket.disconnect(),
  };
  const report = (error: unknown) => context.log.error({ err: error, table: room.ledger.id }, 'request failed');
  const sender = `${room.ledger.id} ${pass.seat ?? socket.id}`;

  function answering(event: keyof Untrusted, respond: (message: unknown) => Promise<Answer>): void {
    async function reply(message: unknown): Promise<Answer> {
      const hasty = await context.rates.commands(sender);
      // This may be a resend of a command that was accepted, so it is put off and not refused.
      if (hasty) return { ...refused(hasty), resend: true };
      if (context.closing.aborted) return { ok: false, reason: 'The server is restarting.', resend: true };
      const bulky = checkBulk(message, context.limits);
      return bulky ? refused(bulky) : respond(message);
    }
    socket.on(event, (...parts) => {
      const answer = parts.at(-1);
      if (typeof answer !== 'function') return;
      reply(parts.length === 2 ? parts[0] : undefined).then(
        (result) => answer(result),
        (error) => {
          report(error);
          answer({ ok: false, reason: FAULT });
        },
      );
    });
  }

  answering('command', async (input) => {
    const message = parse(commandMessage, input);
    if (message.refusal) return refused(message.refusal);
    const command = parseCommand(message.value.type, message.value.args);
    return command.refusal ? refused(command.refusal) : room.command(pass, message.value.id, command.value);
  });
  answering('page', async (input) => {
    const message = parse(pageMessage, input);
    if (message.refusal) return refused(message.refusal);
    const { size = PAGE_SIZE } = message.value;
    const hasty =
      size > PAGE_SIZE && (await context.rates.commands(sender, (size / MAX_PAGE_SIZE) * COST_OF_A_FULL_PAGE));
    return hasty ? { ...refused(hasty), resend: true } : room.page(pass, message.value);
  });
  answering('point', async (input) => {
    const message = parse(pointMessage, input);
    return message.refusal ? refused(message.refusal) : room.point(pass, message.value.spot);
  });
  socket.on('disconnect', () => room.leave(guest));

  room.enter(guest).catch((error) => {
    report(error);
    // Closing the transport, not the socket, leaves the client trying again.
    socket.conn.close();
  });
}

export function serveSockets(io: Io, harbour: Harbour, context: Context): void {
  io.use((socket, next) => {
    admit(harbour, socket).then(next, (error) => {
      context.log.error({ err: error, table: socket.handshake.auth.table }, 'table failed to open');
      next(turnAway('The server could not open this table. Its log says why.', { final: false }));
    });
  });
  io.on('connection', (socket) => attend(context, socket));
}
