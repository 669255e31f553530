import { id } from '@wine-dark-sea/rules/table/fields';
import { parse } from '@wine-dark-sea/rules/table/parse';
import type { ErrorRequestHandler, Request } from 'express';
import type { Logger } from 'pino';
import type * as z from 'zod/mini';
import { FAULT, NO_TABLE } from '../sockets';
import type { Harbour } from '../tables/harbour';
import type { Room } from '../tables/room';

/** A refusal on its way out of a route. */
export class Denial extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

export function bodyOf<S extends z.ZodMiniType>(request: Request, schema: S): z.output<S> {
  if (request.body === undefined) throw new Denial(400, 'The request needs a body of type application/json.');
  const parsed = parse(schema, request.body);
  if (parsed.refusal) throw new Denial(400, parsed.refusal.reason);
  return parsed.value;
}

export async function roomOf(request: Request, harbour: Harbour): Promise<Room> {
  const table = parse(id, request.params.table).value;
  const room = table && (await harbour.open(table));
  if (!room) throw new Denial(404, NO_TABLE);
  return room;
}

function denialFor(error: unknown): Denial | null {
  if (error instanceof Denial) return error;
  if (!(error instanceof Error && 'status' in error && typeof error.status === 'number' && error.status < 500))
    return null;
  if ('limit' in error) return new Denial(413, `That is too large. The limit is ${error.limit} bytes.`);
  // The parser's own message quotes the body, which may hold a secret.
  return new Denial(
    error.status,
    error instanceof SyntaxError ? 'The body is not JSON.' : 'That request is malformed.',
  );
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const denial = denialFor(error);
    if (!denial) log.error({ err: error }, 'request failed');
    if (response.headersSent) response.destroy();
    else response.status(denial?.status ?? 500).json({ ok: false, reason: denial?.message ?? FAULT });
  };
}
