// Loads the chunks of the bundle as `require` would, but through the code cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CodeCache } from './code-cache.js';

const modules = new Map<string, { exports: unknown }>();

/** `name` is a file beside this one, as `./name.js`. All else is left to Node. */
export function load(name: string, cache: CodeCache): unknown {
  if (!name.startsWith('./') || !name.endsWith('.js')) return module.require(name);
  let loaded = modules.get(name);
  if (!loaded) {
    loaded = { exports: {} };
    modules.set(name, loaded);
    const path = join(__dirname, name);
    const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
    const run = cache.compile(source, path).runInThisContext();
    run(loaded, loaded.exports, (other: string) => load(other, cache), path, __dirname);
  }
  return loaded.exports;
}
