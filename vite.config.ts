import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'apps/web',
  // Relative addresses let the same build run under any sub-path.
  base: './',
  plugins: [react()],
  // The content security policy allows no data: URLs, so nothing is inlined.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 600 },
});
