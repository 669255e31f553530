import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Pack } from '@wine-dark-sea/rules/core';
import { Router } from 'express';

/** For lone voyages, which are played in the browser. The page fetches this for nothing else, since it holds the islands' secrets. */
export function packRoutes(packs: readonly Pack[]): Router {
  let zipped: Promise<Buffer> | undefined;
  return Router().get('/packs.json', async (request, response) => {
    response.set({ 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding' }).type('json');
    if (!request.acceptsEncodings('gzip')) return void response.send(JSON.stringify(packs));
    zipped ??= promisify(gzip)(JSON.stringify(packs));
    response.set('Content-Encoding', 'gzip').send(await zipped);
  });
}
