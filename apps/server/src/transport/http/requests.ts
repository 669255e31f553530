import { BadFile, FileTooLarge } from '@wine-dark-sea/protocol/files/faults';
import type { Seated } from '@wine-dark-sea/protocol/http';
import type { Answer, Refused } from '@wine-dark-sea/protocol/socket';
import type { Table } from '@wine-dark-sea/rules/engine/table';
import { id, secret } from '@wine-dark-sea/rules/lib/fields';
import { parse } from '@wine-dark-sea/rules/lib/parse';
import { type ErrorRequestHandler, json, type Request } from 'express';
import type { Logger } from 'pino';
import type * as z from 'zod/mini';
import { MB } from '../../lib/limits';
import { FAULT, NO_TABLE, notStored, OUTAGE, WITHDRAWN } from '../../lib/reasons';
import { isDiskFull, troubleOf } from '../../storage/store/errors';
import { logFault } from '../../storage/store/log-error';
import { Unreachable } from '../../storage/store/store';
import { passFor } from '../../tables/auth';
import type { Room } from '../../tables/room';
import type { Harbour } from '../../tables/room-registry';

/** A refusal on its way out of a route. */
export class Denial extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

export function denialOf({ resend, reason }: Refused): Denial {
  return new Denial(resend ? 503 : 409, reason);
}

export const smallJson = json({ limit: '4kb' });

/** A secret travels in a header or a body, and never in an address, which proxies log. */
export function bearerOf(request: Request): string {
  const key = parse(secret, /^Bearer (.*)$/i.exec(request.get('Authorization') ?? '')?.[1]).value;
  if (!key) throw new Denial(401, 'The request needs a seat’s secret, as "Authorization: Bearer …".');
  return key;
}

/** The answer to a request for a seat, once its write has been tried. */
export function seatAfter(answer: Answer, room: Room | null, key: string): Answer<Seated> {
  if (!answer.ok) throw denialOf(answer);
  const seat = room && passFor(room.ledger.table, key)?.seat;
  if (!room || !seat) throw new Denial(403, WITHDRAWN);
  return { ok: true, table: room.ledger.id, seat };
}

export function bodyOf<S extends z.ZodMiniType>(request: Request, schema: S): z.output<S> {
  if (request.body === undefined) throw new Denial(400, 'The request needs a body of type application/json.');
  const parsed = parse(schema, request.body);
  if (parsed.refusal) throw new Denial(400, parsed.refusal.reason);
  return parsed.value;
}

export async function roomOf(request: Request, harbour: Harbour, missing = NO_TABLE): Promise<Room> {
  const table = parse(id, request.params.table).value;
  const room = table && (await harbour.open(table));
  if (!room) throw new Denial(404, missing);
  return room;
}

function denialFor(error: unknown): Denial | null {
  if (error instanceof Denial) return error;
  if (error instanceof BadFile) return new Denial(error instanceof FileTooLarge ? 413 : 400, error.message);
  if (error instanceof Unreachable) return new Denial(503, OUTAGE);
  if (isDiskFull(error)) return new Denial(507, notStored(troubleOf(error)));
  if (!(error instanceof Error && 'status' in error && typeof error.status === 'number' && error.status < 500))
    return null;
  if ('limit' in error && typeof error.limit === 'number') {
    const limit = error.limit < MB ? `${error.limit / 1024} kB` : `${error.limit / MB} MB`;
    return new Denial(413, `That is too large. This server takes up to ${limit}.`);
  }
  // The parser's own message quotes the body, which may hold a secret.
  return new Denial(
    error.status,
    error instanceof SyntaxError ? 'The body is not JSON.' : 'That request is malformed.',
  );
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const denial = denialFor(error);
    if (!denial || error instanceof Unreachable || isDiskFull(error)) logFault(log, error, 'request failed');
    if (response.headersSent) response.destroy();
    else if (denial?.status === 503)
      response.status(503).json({ ok: false, reason: `${denial.message} Try again shortly.`, resend: true });
    else response.status(denial?.status ?? 500).json({ ok: false, reason: denial?.message ?? FAULT });
  };
}

/** The seat whose key the request bears. */
export function seatOf(request: Request, table: Table): string {
  const pass = passFor(table, bearerOf(request));
  if (!pass) throw new Denial(404, NO_TABLE);
  if (pass.seat === null) throw new Denial(403, 'Only a player at this table can do that.');
  return pass.seat;
}
