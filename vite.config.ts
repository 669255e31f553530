import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { checksOnly } from './scripts/build/checks-only.ts';
import { compileAhead } from './scripts/build/compile-ahead.ts';
import { languages } from './scripts/build/languages.ts';
import { listChunks } from './scripts/build/list-chunks.ts';
import { staticPacks } from './scripts/build/static-packs.ts';

export default defineConfig({
  root: 'apps/web',
  // Relative addresses let the same build run under any sub-path.
  base: './',
  plugins: [react(), checksOnly(), compileAhead(), listChunks(), languages(), staticPacks()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: URLs, so nothing is inlined.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    // The page fetches what a later script needs by itself.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, needs, { hostType }) => (hostType === 'js' ? [] : needs),
    },
  },
});
