// https://html.spec.whatwg.org/#import-maps
import type { Part } from './part.js';

/** A string, with its colon if it is a key, or a bracket. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;
/** Anything else is the name of a module, and no URL. */
const URL_LIKE = /^(?:\.{0,2}\/|[a-z][a-z\d+.-]*:)/i;

/** The addresses that modules are mapped to, and those that have an integrity hash. */
export function* importMap(text: string): Generator<Part> {
  if (!isJson(text)) return;
  // The last key in each open object. An array has null.
  const path: (string | null)[] = [];
  for (const { index, 0: token, 1: string, 2: colon } of text.matchAll(TOKEN)) {
    if (string === undefined) {
      if (token === '{' || token === '[') path.push(null);
      else path.pop();
      continue;
    }
    const raw: string = JSON.parse(string);
    if (colon) path[path.length - 1] = raw;
    if (!holdsUrl(path, colon !== undefined) || !URL_LIKE.test(raw)) continue;
    const span = { start: index + 1, end: index + string.length - 1 };
    yield { ...span, raw, kind: 'script', isUtf8: true, spell };
  }
}

function holdsUrl(path: readonly (string | null)[], isKey: boolean): boolean {
  const [section] = path;
  if (path.length > 3 || path.includes(null)) return false;
  if (isKey) return section === 'integrity' && path.length === 2;
  return path.length === 2 ? section === 'imports' : section === 'scopes' && path.length === 3;
}

/** A browser ignores a map that is not. */
function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Only ASCII, which every encoding has, and no `<`, which could end the script. */
function spell(url: string): string {
  return JSON.stringify(URL_LIKE.test(url) ? url : `./${url}`)
    .slice(1, -1)
    .replace(/[^ -~]|</g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
