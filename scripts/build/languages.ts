import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { LANGUAGES, readCatalogue, readPage, readPart } from '../../packages/content/read.ts';
import { keyOf } from '../../packages/rules/src/lib/keys.ts';

const PARTS = ['grammar', 'basics', 'fates', 'book', 'war-of-words', 'syllables'];
const RULE_PAGES = ['rules', 'war-of-words', 'feats'];

/** What a browser may fetch of a language. The islands are not among it, since they hold secrets. */
function filesOf(language: string): [name: string, source: string][] {
  const { themes } = Object(readPart(language, 'oracle'));
  const contents = {
    ...Object.fromEntries(PARTS.map((part) => [part, readPart(language, part)])),
    messages: readCatalogue(language, keyOf),
    pages: RULE_PAGES.map((page) => readPage(language, page)),
    themes,
  };
  return Object.entries(contents).map(([name, content]) => [`${name}.json`, JSON.stringify(content ?? null)]);
}

/** Gives each language but English a folder of assets, which is named for its contents, and tells the scripts of them. */
export function languages(): Plugin {
  const folders: Record<string, { name: string; folder: string }> = {};
  const assets = new Map<string, string>();
  for (const language of LANGUAGES) {
    const files = language === 'en' ? [] : filesOf(language);
    const folder = `${language}.${createHash('sha256').update(files.join()).digest('hex').slice(0, 8)}`;
    folders[language] = { name: Object(readPart(language, 'grammar')).name, folder };
    for (const [name, source] of files) assets.set(`assets/${folder}/${name}`, source);
  }
  return {
    name: 'languages',
    config: () => ({ define: { LANGUAGE_FOLDERS: folders } }),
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
