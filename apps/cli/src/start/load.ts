// Loads the chunks of the bundle as `require` would, but through the code cache and only once they
// are used. None has side effects, and a run on one page needs about two thirds of those it imports.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CodeCache } from './code-cache.js';

const chunks = new Map<string, object>();

/** `name` is a file beside this one, as `./name.js`. All else is left to Node. */
export function load(name: string, cache: CodeCache): unknown {
  if (!name.startsWith('./') || !name.endsWith('.js')) return module.require(name);
  let exports = chunks.get(name);
  if (!exports) {
    exports = filledOnUse((empty) => run(name, empty, cache));
    chunks.set(name, exports);
  }
  return exports;
}

/** The first read of a property fills the object, which is then as fast as any other. */
function filledOnUse(fill: (empty: object) => void): object {
  const get = (_: object, key: PropertyKey, exports: object): unknown => {
    Object.setPrototypeOf(exports, Object.prototype);
    fill(exports);
    return Reflect.get(exports, key);
  };
  return Object.create(new Proxy({}, { get }));
}

function run(name: string, exports: object, cache: CodeCache): void {
  const path = join(__dirname, name);
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  const chunk = cache.compile(source, path).runInThisContext();
  chunk(exports, (other: string) => load(other, cache), path, __dirname);
}
