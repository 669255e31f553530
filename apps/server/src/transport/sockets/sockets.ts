import { type Answer, handshake, type ServerEvents, type Turnaway } from '@wine-dark-sea/protocol/socket';
import { parse } from '@wine-dark-sea/rules/lib/parse';
import type { Server, Socket } from 'socket.io';
import { FAULT, NO_TABLE, OUTAGE } from '../../lib/reasons';
import { logFault } from '../../storage/store/log-error';
import { Unreachable } from '../../storage/store/store';
import { type Pass, passFor } from '../../tables/auth';
import type { Context } from '../../tables/context';
import type { Room } from '../../tables/room';
import type { Harbour } from '../../tables/room-registry';
import { REQUESTS, type Request } from './frames';
import { Lane } from './lanes';
import { reply, type Sender } from './requests';

// What a client sends is unknown until it has been parsed, whatever the protocol's types promise.
type Untrusted = Record<Request['event'], (...parts: unknown[]) => void>;
type Admitted = { room: Room; pass: Pass; quiet: boolean };
export type Io = Server<Untrusted, ServerEvents, Record<string, never>, Admitted>;
type Connection = Socket<Untrusted, ServerEvents, Record<string, never>, Admitted>;

function turnAway(reason: string, data: Turnaway): Error {
  return Object.assign(new Error(reason), { data });
}

async function admit(harbour: Harbour, socket: Connection): Promise<Error | undefined> {
  const { value, refusal } = parse(handshake, socket.handshake.auth);
  if (refusal) return turnAway(refusal.reason, { final: true });
  const room = await harbour.open(value.table);
  // Before the store is read, since a pause does not wait for that.
  const caller = room && value.pause && passFor(room.ledger.table, value.key);
  if (caller && value.pause) void room.pause(caller, value.pause);
  const pass = await room?.ledger.read((table) => passFor(table, value.key));
  if (!room || !pass) return turnAway(NO_TABLE, { final: true });
  const crowded = room.checkCrowd(pass);
  if (crowded) return turnAway(crowded.reason, { final: false });
  socket.data = {
    room,
    pass: value.overlay ? { ...pass, overlay: true } : pass,
    quiet: Boolean(value.quiet || value.pause),
  };
  return undefined;
}

function attend(context: Context, socket: Connection): void {
  const { room, pass, quiet } = socket.data;
  const report = (error: unknown) => logFault(context.log, error, 'request failed', room.ledger.id);
  async function respond(request: Omit<Request, 'number'>, bytes?: number): Promise<Answer> {
    try {
      return await reply(sender, request, bytes);
    } catch (error) {
      report(error);
      return { ok: false, reason: FAULT };
    }
  }
  const guest = new Lane(pass, socket, respond);
  const sender: Sender = { context, room, guest, allowance: `${room.ledger.id} ${pass.seat ?? socket.id}` };

  for (const event of REQUESTS) {
    socket.on(event, (...parts) => {
      const answer = parts.at(-1);
      if (typeof answer !== 'function') return;
      void respond({ event, message: parts.length === 2 ? parts[0] : undefined }).then((result) => answer(result));
    });
  }
  socket.on('disconnect', () => room.leave(guest));

  room.enter(guest, quiet).catch((error) => {
    report(error);
    // Closing the transport, not the socket, leaves the client trying again.
    socket.conn.close();
  });
}

export function serveSockets(io: Io, harbour: Harbour, context: Context): void {
  io.use((socket, next) => {
    admit(harbour, socket).then(next, (error) => {
      logFault(context.log, error, 'table failed to open', socket.handshake.auth.table);
      const reason = error instanceof Unreachable ? OUTAGE : 'The server could not open this table. Its log says why.';
      next(turnAway(reason, { final: false }));
    });
  });
  io.on('connection', (socket) => attend(context, socket));
}
