import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { type RequestHandler, Router } from 'express';
import { hashOf } from '../../env/system-env';
import { OperatorError } from '../../lib/operator-error';

export type Pages = { build: string; routes: Router };

/** The build's compressed copies, best first. */
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

/** An asset is named for its contents, so it can be cached for good. */
function assetsFrom(folder: string): RequestHandler {
  const names = new Set(existsSync(folder) ? readdirSync(folder) : []);
  const options = { root: folder, immutable: true, maxAge: '1y', acceptRanges: false };
  return (request, response, next) => {
    const name = request.path.slice(1);
    if (!names.has(name) || !['GET', 'HEAD'].includes(request.method)) return next();
    const copy = ENCODINGS.find((coding) => names.has(name + coding.suffix) && request.acceptsEncodings(coding.name));
    const headers = { Vary: 'Accept-Encoding', ...(copy && { 'Content-Encoding': copy.name }) };
    response.type(extname(name)).sendFile(name + (copy?.suffix ?? ''), { ...options, headers }, (error) => {
      if (!error || response.headersSent) return;
      for (const header of ['Content-Encoding', 'Content-Type', 'Cache-Control']) response.removeHeader(header);
      next();
    });
  };
}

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
  routes.get('/', (_request, response) => void response.set('Cache-Control', 'no-cache').type('html').send(page));
  routes.use('/assets', assetsFrom(join(folder, 'assets')));
  return { build, routes };
}
