import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts', 'src/run-suite.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
});
