import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts', 'src/contestant.ts', 'src/measure-growth.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
});
