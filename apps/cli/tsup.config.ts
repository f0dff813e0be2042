import { copyFile, writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';

// Built for a quick start, since scripts call `tagsift encode` in loops. As one CommonJS file with
// commander inside, it starts in two thirds of the time that ES modules take. Every other library
// stays a dependency, and is required only when a command that uses it runs.
export default defineConfig({
  entry: ['src/main.ts', 'src/worker.ts'],
  format: 'cjs',
  outExtension: () => ({ js: '.js' }),
  target: 'node20',
  noExternal: ['commander'],
  shims: true,
  clean: true,
  async onSuccess() {
    await writeFile('dist/package.json', '{ "type": "commonjs" }\n');
    await copyFile('node_modules/commander/LICENSE', 'dist/commander.LICENSE');
  },
});
