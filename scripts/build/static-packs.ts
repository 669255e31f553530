import type { Plugin } from 'vite';
import { LANGUAGES, readOwnPack } from '../../packages/content/read.ts';

/** A static site has no server to give lone voyages their islands, so the same address is a file. */
export function staticPacks(): Plugin {
  return {
    name: 'static-packs',
    generateBundle() {
      for (const language of LANGUAGES)
        this.emitFile({
          type: 'asset',
          fileName: `api/packs/${language}.json`,
          source: JSON.stringify([readOwnPack(language)]),
        });
    },
  };
}
