import type { Plugin } from 'vite';
import { ENGLISH_PACK } from '../../packages/content/en/index.ts';

/** A static site has no server to give lone voyages their islands, so the same address is a file. */
export function staticPacks(): Plugin {
  return {
    name: 'static-packs',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'api/packs.json', source: JSON.stringify([ENGLISH_PACK]) });
    },
  };
}
