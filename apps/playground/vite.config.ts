import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that dist/ can be served from any folder.
  base: './',
  worker: { format: 'es' },
});
