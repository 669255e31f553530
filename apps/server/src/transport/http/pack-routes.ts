import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Pack } from '@wine-dark-sea/rules/core';
import { tableLanguageOf } from '@wine-dark-sea/rules/core';
import { Router } from 'express';

/** For lone voyages, which are played in the browser. The page fetches this for nothing else, since it holds the islands' secrets. */
export function packRoutes(packs: readonly Pack[]): Router {
  const router = Router();
  for (const language of new Set(packs.map(tableLanguageOf))) {
    const text = () => JSON.stringify(packs.filter((pack) => tableLanguageOf(pack) === language));
    let zipped: Promise<Buffer> | undefined;
    router.get(`/packs/${language}.json`, async (request, response) => {
      response.set({ 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding' }).type('json');
      if (!request.acceptsEncodings('gzip')) return void response.send(text());
      zipped ??= promisify(gzip)(text());
      response.set('Content-Encoding', 'gzip').send(await zipped);
    });
  }
  return router;
}
