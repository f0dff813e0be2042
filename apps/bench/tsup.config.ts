import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts', 'src/contestant.ts', 'src/measure-growth.ts', 'src/measure-stream.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
});
