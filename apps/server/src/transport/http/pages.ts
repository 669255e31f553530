import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { hashOf } from '../../env/system-env';
import { OperatorError } from '../../lib/operator-error';

export type Pages = { build: string; routes: Router };

/** Serves the built client. It has one page, since every link keeps its table and its secret in the fragment. */
export function pagesFrom(folder: string | null, prefix: string): Pages {
  const routes = Router();
  if (folder === null) return { build: 'unbuilt', routes };

  let template: string;
  try {
    template = readFileSync(join(folder, 'index.html'), 'utf8');
  } catch {
    throw new OperatorError(`The pages are missing from ${folder}. Run "npm run build".`);
  }
  // The page names its assets by their hashes, so its own hash stands for the whole client.
  const build = hashOf('build', template).slice(0, 12);
  const stamped = template.replace('content="unbuilt"', `content="${build}"`);
  // Relative addresses work under any sub-path, until a link to it leaves off the last slash.
  const page = prefix === '/' ? stamped : stamped.replaceAll('="./', () => `="${prefix}`);
  routes.get('/', (request, response) => {
    // A chat app fetches a link's picture only from a whole address.
    const origin = URL.parse(`${request.protocol}://${request.host}`)?.origin ?? '';
    const whole = page.replace(/(?<="og:image" content=")(\.\/)?/, (relative) => encodeURI(origin) + (relative && '/'));
    response.set('Cache-Control', 'no-cache').vary('Accept-Encoding').type('html');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(gzipSync(whole));
    else response.send(whole);
  });
  // An asset is named for its contents, so it can be cached for good.
  const serveStatic = { immutable: true, maxAge: '1y', acceptRanges: false, redirect: false };
  const options = { enableBrotli: true, orderPreference: ['br'], index: false, serveStatic };
  routes.use('/assets', expressStaticGzip(join(folder, 'assets'), options));
  // These keep their names from one build to the next.
  for (const name of ['service-worker.js', 'manifest.webmanifest', 'icon-192.png', 'icon-512.png'])
    routes.get(`/${name}`, (_request, response) => response.sendFile(name, { root: folder }));
  return { build, routes };
}
