import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { checksOnly } from './scripts/build/checks-only.ts';
import { standIns } from './scripts/build/stand-ins.ts';

export default defineConfig({
  root: 'apps/web',
  // Relative addresses let the same build run under any sub-path.
  base: './',
  plugins: [checksOnly(), standIns(), react()],
  resolve: { alias: [{ find: /^\.\/all-options$/, replacement: resolve('apps/web/src/widgets/options/known.ts') }] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: URLs, so nothing is inlined.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    // Vite leaves a module that needs no others off its own list of files.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, needs, { hostType }) => (hostType === 'js' ? [...new Set([file, ...needs])] : needs),
    },
    rolldownOptions: {
      treeshake: {
        // Making a rule or a schema does nothing else, so one that no page uses can go.
        manualPureFunctions: ['rule', 'guard', 'z', 'line', 'optionalLine', 'between', 'atMost'],
        moduleSideEffects: [{ test: /packages[\\/](rules|protocol)[\\/]src/, sideEffects: false }],
      },
    },
  },
});
