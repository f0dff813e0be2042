// For a template whose language nothing names: the delimiters of all that know nothing of HTML.
import { skip } from '@x/html-core/spans';
import { findCode } from '@x/html-core/template-code';
import { BRACES } from './client.js';
import type { Code, Dialect } from './dialect.js';
import { JAVASCRIPT, RUBY, readScriptlet } from './erb.js';
import { readAction } from './go.js';
import { readMustache } from './handlebars.js';
import { readTag } from './jinja.js';
import { readPhp } from './php.js';
import type { Scanner } from './scanning/scanner.js';

/** Markup in a string that spans lines, or in one of Go's raw strings. */
const WITH_LONG_STRINGS = /\{[{%][-~]?\s(?:"[^"]*"|'[^']*'|`[^`]*`|[^"'`{}<]){1,999}?[%}]\}/y;
const GO_KEYWORD = /\{\{-?\s*(?:(?:if|range|with|block|define|end|else)\b|\/\*)/y;
/** Nobody sees what is in a `<noscript>`, so finished pages keep the comments that their engine missed. */
const LEFTOVER = /(?<=<noscript>\s*)\{#/y;

export const generic: Dialect = {
  scan(scanner) {
    // Scripts and style sheets have such brackets too, and `findCode` takes only what is well formed.
    const ends = new Map(findCode(scanner.text).map(({ start, end }) => [start, end]));
    scanner.each(/\{[{%#!]|<[?%]/g, (_, start) => {
      const end = ends.get(start) ?? skip(WITH_LONG_STRINGS, scanner.text, start);
      const isCode = end > start && !scanner.match(LEFTOVER, start);
      return isCode ? readDelimited(scanner, start, end) : start;
    });
  },
  special: BRACES,
};

/** With nothing but `{{ a }}`, it may be Angular or Blade, where any brace or `@` can begin code. */
export function specialAmong(text: string, code: readonly Code[]): RegExp {
  const isPlain = ({ start, kind }: Code) => kind === 'output' && text.startsWith('{{', start);
  return code.length > 0 && code.every(isPlain) ? /[{}]|\B@/g : BRACES;
}

function readDelimited(scanner: Scanner, start: number, end: number): number {
  const opener = scanner.text.slice(start, start + 2);
  if (opener === '<?') return readPhp(scanner, start);
  if (opener === '<%') {
    return readScriptlet(scanner, start, scanner.hasEnd('') ? RUBY : JAVASCRIPT);
  }
  if (opener !== '{{') return readTag(scanner, start, end);
  const isGo = scanner.match(GO_KEYWORD, start) && scanner.hasEnd('');
  return isGo ? readAction(scanner, start) : readMustache(scanner, start, end);
}
