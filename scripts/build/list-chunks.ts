import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Lists in the page what each script that is fetched later needs, for `import-with-retry.ts`. */
export function listChunks(): Plugin {
  return {
    name: 'list-chunks',
    apply: 'build',
    transformIndexHtml(_, { bundle = {}, chunk: entry }) {
      const isLater = (file: string) => file !== entry?.fileName && !entry?.imports.includes(file);
      const needs = Object.values(bundle).flatMap((chunk) => {
        if (chunk.type !== 'chunk' || !isLater(chunk.fileName)) return [];
        const files = [...chunk.imports.filter(isLater), ...(chunk.viteMetadata?.importedCss ?? [])];
        return [[basename(chunk.fileName), files.map((file) => basename(file))]];
      });
      const children = JSON.stringify(Object.fromEntries(needs));
      return [{ tag: 'script', attrs: { type: 'application/json', id: 'chunks' }, children, injectTo: 'body' }];
    },
  };
}
