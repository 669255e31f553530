import { basename } from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';

/**
 * Has the page fetch `main.tsx` at once, although it runs only when the reader's language has come. It also lists in
 * the page what each script that is fetched later needs, for `import-with-retry.ts`.
 */
export function listChunks(): Plugin {
  return {
    name: 'list-chunks',
    apply: 'build',
    transformIndexHtml(_, { bundle = {}, chunk: entry }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const cssOf = (chunk: (typeof chunks)[number]) => [...(chunk.viteMetadata?.importedCss ?? [])];
      const first = new Set(chunks.filter((chunk) => chunk.moduleIds.some((id) => id.endsWith('/app/main.tsx'))));
      for (const { imports } of first)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
      const inPage = (file: string) => file === entry?.fileName || entry?.imports.includes(file);
      const link = (rel: string, file: string): HtmlTagDescriptor => ({
        tag: 'link',
        attrs: { rel, crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      });
      const links = [...first]
        .filter(({ fileName }) => !inPage(fileName))
        .reverse()
        .flatMap((chunk) => [
          link('modulepreload', chunk.fileName),
          ...cssOf(chunk).map((file) => link('stylesheet', file)),
        ]);

      const isLater = (file: string) => !inPage(file) && ![...first].some(({ fileName }) => fileName === file);
      const needs = chunks
        .filter(({ fileName }) => isLater(fileName))
        .map((chunk) => [
          basename(chunk.fileName),
          [...chunk.imports.filter(isLater), ...cssOf(chunk)].map((file) => basename(file)),
        ]);
      const children = JSON.stringify(Object.fromEntries(needs));
      return [
        ...links,
        { tag: 'script', attrs: { type: 'application/json', id: 'chunks' }, children, injectTo: 'body' },
      ];
    },
  };
}
