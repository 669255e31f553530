import type { RoomRegistry } from '@wine-dark-sea/host';
import {
  forgetRequest,
  type HeldSeat,
  heldSeat,
  MAX_SAVED_SEATS,
  type Recalled,
  recallRequest,
} from '@wine-dark-sea/protocol/http';
import { inEnglish, msg, parse, seatsOf, signatureOf, whereabouts } from '@wine-dark-sea/rules/core';
import { parse as parseCookies, serialize } from 'cookie';
import { json, type Request, type Response, Router } from 'express';
import type { Context } from '../../config/context';
import { credentialFor } from '../credentials';
import { isOwnOrigin } from './proxy';
import { bodyOf, HttpError } from './requests';

/** The longest that browsers keep a cookie. Each visit renews it. */
const LASTS_S = 400 * 24 * 3600;
/** Browsers drop a cookie of over 4,096 bytes. */
const MOST_BYTES = 3000;

/** The seats in one browser's cookie, and the way to replace them. */
function jarOf(request: Request, response: Response, context: Context) {
  // SameSite lets in other ports and subdomains, so the page's origin is asked for as well.
  const origin = request.get('Origin');
  if (!origin || !isOwnOrigin(request, context))
    throw new HttpError(403, msg('only-server-own', 'Only this server’s own page can ask that.'));
  const { port, protocol } = new URL(origin);
  const secure = protocol === 'https:';
  // Cookies know no ports, and two servers on one computer must not empty each other's.
  const name = `${secure ? '__Secure-' : ''}seats${port}`;

  const seats = (parseCookies(request.get('Cookie') ?? '')[name] ?? '').split('~', MAX_SAVED_SEATS).flatMap((text) => {
    const [table, key, at = ''] = text.split('.');
    return parse(heldSeat, { table, key, at: parseInt(at, 36) }).value ?? [];
  });

  function keep(kept: readonly HeldSeat[]): void {
    const texts = kept
      .toSorted((a, b) => b.at - a.at)
      .slice(0, MAX_SAVED_SEATS)
      .map(({ table, key, at }) => `${table}.${key}.${at.toString(36)}`);
    while (texts.join('~').length > MOST_BYTES) texts.pop();
    // With no Path, a browser keeps it to these routes' folder, under whatever sub-path a proxy has put the game.
    const attributes = { httpOnly: true, sameSite: 'strict', secure, maxAge: texts.length ? LASTS_S : 0 } as const;
    response.set({ 'Set-Cookie': serialize(name, texts.join('~'), attributes), 'Cache-Control': 'no-store' });
  }
  return { seats, keep };
}

/** The routes of the cookie that gives a browser its seats back. Nothing else reads it. */
export function seatCookieRoutes(rooms: RoomRegistry, context: Context): Router {
  const router = Router();
  const body = json({ limit: '16kb' });

  async function describe(saved: HeldSeat): Promise<Recalled['seats']> {
    const room = await rooms.open(saved.table);
    const described = await room?.ledger.read((table) => {
      const seat = credentialFor(table, saved.key)?.seat;
      if (!seat) return [];
      const crew = seatsOf(table).flatMap(({ id, name }) => (id === seat ? [] : name));
      return [{ ...saved, seat, name: signatureOf(table, seat), place: inEnglish(whereabouts(table)), crew }];
    });
    return described ?? [];
  }

  router.post('/saved-seats/recall', body, async (request, response) => {
    const jar = jarOf(request, response, context);
    const { held } = bodyOf(request, recallRequest);
    // Only the missing ones are looked up, so an ordinary visit opens no table.
    const missing = jar.seats.filter((saved) => !held.some(({ key }) => key === saved.key));
    const seats: Recalled['seats'] = [];
    for (const saved of missing) seats.push(...(await describe(saved)));
    jar.keep([...held, ...seats]);
    response.json({ ok: true, seats });
  });

  router.post('/saved-seats/forget', body, (request, response) => {
    const jar = jarOf(request, response, context);
    const { key } = bodyOf(request, forgetRequest);
    jar.keep(jar.seats.filter((saved) => saved.key !== key));
    response.json({ ok: true });
  });

  return router;
}
