import { basename } from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';

/**
 * Has the page fetch `main.tsx` at once, although it runs only when the reader's language has come. `fetch-next.ts` asks
 * for `Pages.tsx` next, from a template, so that the invitation does not wait for it. The page also lists what each script
 * that is fetched later needs, for `import-with-retry.ts`.
 */
export function listChunks(): Plugin {
  return {
    name: 'list-chunks',
    apply: 'build',
    transformIndexHtml(_, { bundle = {}, chunk: entry }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const cssOf = (chunk: (typeof chunks)[number]) => [...(chunk.viteMetadata?.importedCss ?? [])];
      const inPage = (file: string) => file === entry?.fileName || entry?.imports.includes(file);
      function neededBy(module: string) {
        const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module))));
        for (const { imports } of needed)
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
        return [...needed].filter(({ fileName }) => !inPage(fileName)).reverse();
      }
      const first = neededBy('/app/main.tsx');
      const next = neededBy('/app/Pages.tsx').filter((chunk) => !first.includes(chunk));
      const link = (rel: string, file: string): HtmlTagDescriptor => ({
        tag: 'link',
        attrs: { rel, crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      });
      const preload = ({ fileName }: { fileName: string }) => link('modulepreload', fileName);

      const isLater = (file: string) => !inPage(file) && ![...first, ...next].some(({ fileName }) => fileName === file);
      const needs = chunks
        .filter(({ fileName }) => isLater(fileName))
        .map((chunk) => [
          basename(chunk.fileName),
          [...chunk.imports.filter(isLater), ...cssOf(chunk)].map((file) => basename(file)),
        ]);
      const children = JSON.stringify(Object.fromEntries(needs));
      return [
        ...first.map(preload),
        ...[...first, ...next].flatMap(cssOf).map((file) => link('stylesheet', file)),
        { tag: 'template', attrs: { id: 'next' }, children: next.map(preload), injectTo: 'head' },
        { tag: 'script', attrs: { type: 'application/json', id: 'chunks' }, children, injectTo: 'body' },
      ];
    },
  };
}
