import { decode } from './decode.js';
import { assertOptions, assertString, wrongType } from './errors.js';

/** Options of `normalizeUrl`. */
export interface NormalizeOptions {
  /** Query parameters to remove, by decoded name. `*` is any run of characters, and `?` any one. */
  drop?: readonly string[];
  /** Order the parameters by name. Those of one name keep their order. */
  sortQuery?: boolean;
  /** Keep the `#fragment`. */
  keepFragment?: boolean;
}

const ESCAPE = /%[\da-f]{2}/gi;
const UNRESERVED = /[\w.~-]/;
const UNFINISHED_ESCAPE = /%[\da-f]?$/i;
const HEX_DIGIT = /[\da-f]/i;
const DOT_SEGMENT = /\/\.(?=\.?(?:\/|$))/g;
const PARTS = /^([^?#]*)([^#]*)(.*)$/;

/**
 * One standard form for each URL: the URL Standard's parsing, then upper-case hex and no escape for
 * an unreserved character, without the fragment. Throws a `TypeError` if the URL is not absolute.
 * https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2
 */
export function normalizeUrl(url: string | URL, options: NormalizeOptions = {}): string {
  if (!(url instanceof URL)) assertString(url, 'the URL');
  checkOptions(options);
  const parsed = parse(`${url}`);
  const unescaped = parsed.replace(ESCAPE, normalizeEscape);
  // The parser may know what it could not see through an escape, such as a drive letter.
  const href = unescaped === parsed ? parsed : parse(unescaped);
  const [, head = '', query = '', fragment = ''] = PARTS.exec(href) ?? [];
  return asStandard(head) + normalizeQuery(query, options) + (options.keepFragment ? fragment : '');
}

function checkOptions(options: NormalizeOptions): void {
  assertOptions(options, ['drop', 'sortQuery', 'keepFragment']);
  const { drop = [] } = options;
  if (!Array.isArray(drop)) throw wrongType('drop', "a list, such as ['utm_*']", drop);
  for (const name of drop) assertString(name, 'each name in drop');
}

function parse(url: string): string {
  const parsed = URL.parse(url);
  if (parsed !== null) {
    // Node 20 overlooks `/.` and `/..` after a name that starts with a dot, unless they are escaped.
    const path = parsed.pathname.replace(DOT_SEGMENT, '/%2e');
    if (path !== parsed.pathname) parsed.pathname = path;
    return parsed.href;
  }
  const shown = JSON.stringify(url.length > 100 ? `${url.slice(0, 100)}…` : url);
  throw new TypeError(`${shown} is not a valid absolute URL, such as https://example.com/.`);
}

function normalizeEscape(sequence: string, offset: number, url: string): string {
  const character = String.fromCharCode(Number.parseInt(sequence.slice(1), 16));
  // Unescaped, the digit of `%4%31` would make a new escape out of the stray `%`.
  const joinsStray =
    HEX_DIGIT.test(character) && UNFINISHED_ESCAPE.test(url.slice(offset - 2, offset));
  return UNRESERVED.test(character) && !joinsStray ? character : sequence.toUpperCase();
}

/** The standard escapes `^` in a path, and a space that ends an opaque one. Node 20 does neither. */
function asStandard(head: string): string {
  const isOpaque = head[head.indexOf(':') + 1] !== '/';
  return isOpaque ? head.replace(/ $/, '%20') : head.replaceAll('^', '%5E');
}

/** `query` has its `?`, which goes only with the last of its parameters. */
function normalizeQuery(query: string, { drop = [], sortQuery }: NormalizeOptions): string {
  if (query.length <= 1 || (drop.length === 0 && !sortQuery)) return query;
  let fields = query
    .slice(1)
    .split('&')
    .map((text) => ({ text, name: decode(text.split('=', 1)[0] as string, { plusAsSpace: true }) }))
    .filter(({ name }) => !drop.some((glob) => matches(glob, name)));
  if (sortQuery) {
    fields = fields
      .filter(({ text }) => text !== '')
      .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  }
  const kept = fields.map(({ text }) => text).join('&');
  return kept === '' ? '' : `?${kept}`;
}

/**
 * Not a glob for paths: the brackets of `a[b]` are part of a name. Only the latest `*` ever takes
 * more, where a regular expression would try every way to share the name among them all.
 */
function matches(glob: string, name: string): boolean {
  const [wanted, given] = [[...glob], [...name]];
  let [inGlob, inName] = [0, 0];
  let retry: [inGlob: number, inName: number] | null = null;
  while (inName < given.length) {
    const next = wanted[inGlob++];
    if (next === '*') retry = [inGlob, inName];
    else if (next === '?' || next === given[inName]) inName++;
    else if (retry === null) return false;
    else [inGlob, inName] = [retry[0], ++retry[1]];
  }
  return wanted.slice(inGlob).every((each) => each === '*');
}
