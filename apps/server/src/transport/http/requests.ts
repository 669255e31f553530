import type { Room, RoomRegistry } from '@wine-dark-sea/host';
import {
  FAULT,
  isDiskFull,
  logError,
  NO_TABLE,
  notStored,
  OUTAGE,
  StoreUnavailable,
  storageCauseOf,
  WITHDRAWN,
} from '@wine-dark-sea/host';
import { BadFile, FileTooLarge } from '@wine-dark-sea/protocol/files/faults';
import type { Seated } from '@wine-dark-sea/protocol/http';
import type { Answer, Refused } from '@wine-dark-sea/protocol/socket';
import {
  id,
  kilobytes,
  type Message,
  megabytes,
  msg,
  parse,
  reasonOf,
  refuse,
  secret,
  type Table,
} from '@wine-dark-sea/rules/core';
import { type ErrorRequestHandler, json, type Request } from 'express';
import type { Logger } from 'pino';
import type * as z from 'zod/mini';
import { MB } from '../../lib/limits';
import { credentialFor } from '../credentials';

/** A refusal on its way out of a route. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly reason: Message,
  ) {
    super(reason.text);
  }
}

export function httpErrorOf(answer: Refused): HttpError {
  return new HttpError(answer.resend ? 503 : 409, reasonOf(answer));
}

export const smallJson = json({ limit: '4kb' });

/** A secret travels in a header or a body, and never in an address, which proxies log. */
export function bearerOf(request: Request): string {
  const key = parse(secret, /^Bearer (.*)$/i.exec(request.get('Authorization') ?? '')?.[1]).value;
  if (!key)
    throw new HttpError(
      401,
      msg('request-needs-seat', 'The request needs a seat’s secret, as "Authorization: Bearer …".'),
    );
  return key;
}

/** The answer to a request for a seat, once its write has been tried. */
export function seatAfter(answer: Answer, room: Room | null, key: string): Answer<Seated> {
  if (!answer.ok) throw httpErrorOf(answer);
  const seat = room && credentialFor(room.ledger.table, key)?.seat;
  if (!room || !seat) throw new HttpError(403, WITHDRAWN);
  return { ok: true, table: room.ledger.id, seat };
}

export function bodyOf<S extends z.ZodMiniType>(request: Request, schema: S): z.output<S> {
  if (request.body === undefined)
    throw new HttpError(400, msg('request-needs-body', 'The request needs a body of type application/json.'));
  const parsed = parse(schema, request.body);
  if (parsed.refusal) throw new HttpError(400, reasonOf(parsed.refusal));
  return parsed.value;
}

export async function roomOf(request: Request, rooms: RoomRegistry, missing = NO_TABLE): Promise<Room> {
  const table = parse(id, request.params.table).value;
  const room = table && (await rooms.open(table));
  if (!room) throw new HttpError(404, missing);
  return room;
}

function denialFor(error: unknown): HttpError | null {
  if (error instanceof HttpError) return error;
  if (error instanceof BadFile) return new HttpError(error instanceof FileTooLarge ? 413 : 400, error.reason);
  if (error instanceof StoreUnavailable) return new HttpError(503, OUTAGE);
  if (isDiskFull(error)) return new HttpError(507, notStored(storageCauseOf(error)));
  if (!(error instanceof Error && 'status' in error && typeof error.status === 'number' && error.status < 500))
    return null;
  if ('limit' in error && typeof error.limit === 'number') {
    const limit = error.limit < MB ? kilobytes(error.limit / 1024) : megabytes(error.limit / MB);
    return new HttpError(
      413,
      msg('too-large-server-takes', 'That is too large. This server takes up to {limit}.', { limit }),
    );
  }
  // The parser's own message quotes the body, which may hold a secret.
  return new HttpError(
    error.status,
    error instanceof SyntaxError
      ? msg('body-not-json', 'The body is not JSON.')
      : msg('request-malformed', 'That request is malformed.'),
  );
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const denial = denialFor(error);
    if (!denial || error instanceof StoreUnavailable || isDiskFull(error)) logError(log, error, 'request failed');
    if (response.headersSent) response.destroy();
    else if (denial?.status === 503)
      response.status(503).json({
        ok: false,
        ...refuse(msg('try-again-shortly', '{reason} Try again shortly.', { reason: denial.reason })),
        resend: true,
      });
    else response.status(denial?.status ?? 500).json({ ok: false, ...refuse(denial?.reason ?? FAULT) });
  };
}

/** The seat whose key the request bears. */
export function seatOf(request: Request, table: Table): string {
  const credential = credentialFor(table, bearerOf(request));
  if (!credential) throw new HttpError(404, NO_TABLE);
  if (credential.seat === null)
    throw new HttpError(403, msg('only-player-table', 'Only a player at this table can do that.'));
  return credential.seat;
}
