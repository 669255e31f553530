import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import express, { Router } from 'express';
import { hashOf } from '../chance';
import { HostProblem } from '../problem';

export type Pages = { build: string; routes: Router };

/** Serves the built client. It has one page, since every link keeps its table and its secret in the fragment. */
export function pagesFrom(folder: string | null, prefix: string): Pages {
  const routes = Router();
  if (folder === null) return { build: 'unbuilt', routes };

  let template: string;
  try {
    template = readFileSync(join(folder, 'index.html'), 'utf8');
  } catch {
    throw new HostProblem(`The pages are missing from ${folder}. Run "npm run build".`);
  }
  // The page names its assets by their hashes, so its own hash stands for the whole client.
  const build = hashOf('build', template).slice(0, 12);
  const stamped = template.replace('content="unbuilt"', `content="${build}"`);
  // Relative addresses work under any sub-path, until a link to it leaves off the last slash.
  const page = prefix === '/' ? stamped : stamped.replaceAll('="./', () => `="${prefix}`);
  routes.get('/', (_request, response) => void response.set('Cache-Control', 'no-cache').type('html').send(page));
  routes.use('/assets', express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y', redirect: false }));
  return { build, routes };
}
