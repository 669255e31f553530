import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { LANGUAGES, readLanguage, readPage } from '../../packages/content/read.ts';
import { keyOf } from '../../packages/rules/src/lib/keys.ts';

const RULE_PAGES = ['rules', 'war-of-words', 'feats'];

/** A paragraph of index.html that shows when no script runs, and so is there in every language at once. */
export const UNSCRIPTED = /<p ([^>]*)lang="en">(.*?)<\/p>/g;

/** Gives each language but English a folder of assets, which is named for its contents, and tells the scripts of them. */
export function languages(): Plugin {
  const all = LANGUAGES.map((tag) => ({ tag, files: readLanguage(tag, keyOf) }));
  const folders: Record<string, { name: string; folder: string }> = {};
  const assets = new Map<string, string>();
  for (const { tag, files } of all) {
    const contents = tag === 'en' ? {} : { words: files, pages: RULE_PAGES.map((page) => readPage(tag, page)) };
    const folder = `${tag}.${createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 8)}`;
    folders[tag] = { name: Object(files.grammar).name, folder };
    for (const [name, content] of Object.entries(contents))
      assets.set(`assets/${folder}/${name}.json`, JSON.stringify(content));
  }
  return {
    name: 'languages',
    config: () => ({ define: { LANGUAGE_FOLDERS: folders } }),
    transformIndexHtml: (html) =>
      html.replace(UNSCRIPTED, (_, attributes, english) => {
        const paragraphs = all.map(({ tag, files }) => {
          const text: string = Object(files.messages)[keyOf(english)] ?? english;
          return `<p ${attributes}lang="${tag}" dir="auto">${text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</p>`;
        });
        return paragraphs.join('');
      }),
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) =>
        assets.has(url.slice(1)) ? response.end(assets.get(url.slice(1))) : next(),
      );
    },
    generateBundle() {
      for (const [fileName, source] of assets) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
