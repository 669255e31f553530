import type { RoomRegistry } from '@wine-dark-sea/host';
import type { Pack } from '@wine-dark-sea/rules/core';
import { type Message, msg, refuse } from '@wine-dark-sea/rules/core';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Context } from '../../config/context';
import type { Alerts } from '../../features/alerts/alerts';
import { alertRoutes } from './alert-routes';
import { bookRoutes } from './book-routes';
import { createTableRoutes } from './create-table-routes';
import { packRoutes } from './pack-routes';
import type { Pages } from './pages';
import { pictureRoutes } from './picture-routes';
import { prefixOf } from './proxy';
import { answerErrors, HttpError } from './requests';
import { rewindRoutes } from './rewind-routes';
import { seatCookieRoutes } from './seat-cookie-routes';
import { seatRoutes } from './seat-routes';
import { tableRoutes } from './table-routes';

// Not helmet's default policy: its upgrade-insecure-requests leaves the page blank on plain http.
const POLICY = {
  'default-src': ["'none'"],
  'script-src': ["'self'"],
  'style-src': ["'self'"],
  'font-src': ["'self'"],
  // Pictures are fetched with a key, which an <img> cannot send.
  'img-src': ["'self'", 'blob:'],
  'manifest-src': ["'self'"],
  'connect-src': ["'self'"],
  'base-uri': ["'none'"],
  'form-action': ["'none'"],
  'frame-ancestors': ["'none'"],
};

export function makeApp(
  rooms: RoomRegistry,
  alerts: Alerts,
  context: Context,
  pages: Pages,
  packs: readonly Pack[],
  whyUnready: () => Promise<Message | null>,
): Express {
  const app = express().set('trust proxy', context.trustProxy);
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: POLICY },
      // TLS is the proxy's business, and browsers complain of the other two on plain http.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get('/healthz', (_request, response) => void response.json({ ok: true }));
  app.get('/readyz', async (_request, response) => {
    const cause = await whyUnready();
    if (cause)
      response
        .status(503)
        .json({ ok: false, ...refuse(msg('not-ready', 'Moves cannot be stored, because {cause}.', { cause })) });
    else response.json({ ok: true });
  });
  for (const routes of [
    createTableRoutes,
    seatRoutes,
    seatCookieRoutes,
    tableRoutes,
    rewindRoutes,
    bookRoutes,
    pictureRoutes,
  ])
    app.use('/api', routes(rooms, context));
  app.use('/api', alertRoutes(rooms, context, alerts), packRoutes(packs));
  app.use(pages.routes);
  app.use((request, response) => {
    // Someone who has mistyped an address gets the front page, in their own language.
    if (request.method === 'GET' && request.accepts(['json', 'html']) === 'html' && request.path !== '/')
      return response.redirect(prefixOf(context.publicUrl));
    throw new HttpError(404, msg('nothing-address', 'There is nothing at this address.'));
  });
  app.use(answerErrors(context.log));
  return app;
}
