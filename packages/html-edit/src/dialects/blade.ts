// https://laravel.com/docs/blade
import { words } from '@x/html-core/ascii';
import { BRANCHES, CLOSES, type Dialect, OPENS, type Steps } from './dialect.js';
import { endOfCode } from './jinja.js';
import { readPhp } from './php.js';
import { PHP } from './scanning/languages.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';

const OPENERS = /* @__PURE__ */ words(`auth can canany cannot component empty env error for foreach
  forelse fragment guest hassection hasstack if isset once prepend prependonce production push pushif
  pushonce section sectionmissing session slot switch unless while`);
const CLOSERS = /* @__PURE__ */ words('append overwrite show stop');
/** With a second argument, these have no body. */
const MAY_BE_INLINE = /* @__PURE__ */ words('prepend push section slot');
const WITHOUT_ARGUMENTS = /* @__PURE__ */ words('break continue csrf parent');
const CSS_RULES = /* @__PURE__ */ words('container import media scope supports');

/** The `@click.prevent=` of Alpine is no directive. */
const DIRECTIVE = /@(@?\w+(?:::\w+)?)(?![\w.:-]*=["'])([\t ]*\()?/y;
const ALONE_ON_LINE = /(?<=^[\t ]*)@\w+[\t ]*$/my;
const ECHOES: [opener: RegExp, closer: RegExp][] = [
  [/\{\{--/y, /--\}\}/g],
  [/@?\{!!/y, /!!\}/g],
  [/@?\{\{\{/y, /\}\}\}/g],
  [/@?\{\{/y, /\}\}/g],
];
const END_OF_PHP = /@endphp/g;
const END_OF_VERBATIM = /@endverbatim/g;

export const blade: Dialect = {
  scan: (scanner) => scanner.each(/<\?(?!xml)|@?\{(?:\{|!!)|\B@/gi, read),
  special: /\{(?=[{!]|$)|\B@/g,
  // On a component, `:class` is PHP, and takes the place of `class`.
  binds: (attribute, { tagName }) =>
    /^x[-:]|:/.test(tagName) ? /^:\$?([^:]+)$/.exec(attribute)?.[1] : undefined,
  isPinned: ({ tagName }) => /^x[-:]slot(?::|$)/.test(tagName),
};

function read(scanner: Scanner, start: number): number {
  if (scanner.text[start] === '<') return readPhp(scanner, start);
  const echo = ECHOES.find(([opener]) => scanner.match(opener, start));
  if (echo === undefined) return readDirective(scanner, start);
  const isPlain = echo === ECHOES.at(-1) && scanner.text[start] === '{';
  const end = isPlain ? endOfCode(scanner, start) : scanner.after(echo[1], start + 2);
  if (end === NOT_FOUND) return start;
  return scanner.add(start, end, echo === ECHOES[0] ? 'statement' : 'output');
}

function readDirective(scanner: Scanner, start: number): number {
  const [found = '', written = '', parenthesis] = scanner.match(DIRECTIVE, start) ?? [];
  const name = written.toLowerCase();
  const nameEnd = start + 1 + name.length;
  if (found === '' || CSS_RULES.has(name)) return start;
  if (name === 'php' && !parenthesis) {
    return scanner.add(start, scanner.after(END_OF_PHP, start), 'statement');
  }
  if (name === 'verbatim') return readVerbatim(scanner, start, nameEnd);

  const takesNone = name.startsWith('end') || name === 'else' || CLOSERS.has(name);
  const end =
    parenthesis && !takesNone ? scanner.afterBrackets(start + found.length - 1, PHP) : nameEnd;
  const steps = stepsOf(name, scanner.text.slice(nameEnd, Math.max(end, nameEnd)));
  if (steps !== '') return scanner.add(start, end, 'statement', steps);
  if (scanner.hasEnd(written) && !MAY_BE_INLINE.has(name) && name !== 'php') {
    return scanner.add(start, end, 'statement', OPENS);
  }
  // Any application may add directives, but `@name` in a sentence or a URL is only text.
  const isCode = parenthesis || WITHOUT_ARGUMENTS.has(name) || scanner.match(ALONE_ON_LINE, start);
  return isCode ? scanner.add(start, end, 'output') : start;
}

function readVerbatim(scanner: Scanner, start: number, nameEnd: number): number {
  const end = scanner.after(END_OF_VERBATIM, start);
  if (end === NOT_FOUND) return start;
  scanner.add(start, nameEnd, 'statement', OPENS);
  return scanner.add(end - '@endverbatim'.length, end, 'statement', CLOSES);
}

function stepsOf(name: string, parameters: string): Steps {
  if (name.startsWith('end') || CLOSERS.has(name)) return CLOSES;
  if (/^(?:else|case$|default$)/.test(name) || (name === 'empty' && !parameters)) return BRANCHES;
  const isInline =
    MAY_BE_INLINE.has(name) && /^\s*\(\s*(['"]).*?\1\s*,(?!\s*null\b)/.test(parameters);
  return OPENERS.has(name) && !isInline ? OPENS : '';
}
