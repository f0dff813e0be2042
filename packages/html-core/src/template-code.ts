// Finds the code of template languages in a text: `<?…?>`, `<%…%>`, `{{…}}`, `{%…%}` and `{#…#}`.
import { applyChanges, type Span, skip } from './spans.js';

/** What begins code. `{!!…!!}` is Blade's, and `<?xml` is markup. */
export const OPENER = /\{[{%#]|\{!!|<%|<\?(?!xml)/i;

/** Code that the first closer ends, whatever quotes and braces it holds. */
const SIMPLE: [opener: RegExp, closer: RegExp][] = [
  [/\{\{~?!?--/y, /--~?\}\}/g],
  [/\{\{~?!/y, /\}\}/g],
  [/\{\{-? ?\/\*/y, /\*\/ ?-?\}\}/g],
  [/\{!!/y, /!!\}/g],
  [/<%--/y, /--%>/g],
  [/<%/y, /%>/g],
  // Minified CSS has `{#` too. Meeting a second one shows that the first began no comment.
  [/\{#/y, /#\}|(\{#)/g],
];

/** Outside its strings, an expression holds no other code and no markup but Hugo's `{{</a>}}`. */
const IN_EXPRESSION = /\\.|(?<!\w)["']|(\{[{%]|<\/(?![^<>{}]*>\}\})|<br\b)|[{}]/gi;
const IN_PHP = /\\.|\?>|(?<!\w)["']|\/\*|\/\/|#(?!\[)|<<<[\t ]*(["']?)(\w+)\1/g;
const PHP_LINE_END = /(?=\?>)|[\n\r]/g;
const PHP_COMMENT_END = /\*\//g;

/** Where a search for the end of some code stopped, and whether it found that. */
export interface Ending {
  end: number;
  isClosed: boolean;
}

/** The code in a text, in order. */
export function findCode(text: string): Span[] {
  if (!OPENER.test(text)) return [];
  const code: Span[] = [];
  const openers = new RegExp(OPENER, 'gi');
  // No stretch is searched twice in vain for the same closer, which keeps the time linear.
  const searched = new Map<unknown, number>();
  for (let match = openers.exec(text); match !== null; match = openers.exec(text)) {
    const { index: start, 0: opener } = match;
    openers.lastIndex = start + 1;
    const simple = SIMPLE.find(([pattern]) => skip(pattern, text, start) > start);
    if (start < (searched.get(simple ?? opener) ?? 0)) continue;

    const { end, isClosed } = simple
      ? seek(simple[1], text, start + 2)
      : (opener === '<?' ? endOfPhp : endOfBraces)(text, start);
    // A file of PHP may leave out its last `?>`.
    if (isClosed || (opener === '<?' && skip(/<\?(?:php|[=\s].)/isy, text, start) > start)) {
      code.push({ start, end });
      openers.lastIndex = end;
    } else {
      searched.set(simple ?? opener, end);
    }
  }
  return code;
}

/** The text with each stretch of code overwritten, by default with underscores. */
export function maskCode<Code extends Span>(
  text: string,
  code: readonly Code[],
  filler: (span: Code, index: number) => string = ({ start, end }) => '_'.repeat(end - start),
): string {
  return applyChanges(
    text,
    code.map((span, index) => ({ start: span.start, end: span.end, text: filler(span, index) })),
  );
}

/** The end of the expression that begins with the one or more braces at `start`. */
function endOfBraces(text: string, start: number): Ending {
  const from = skip(/\{{1,4}/y, text, start);
  const closer = from - start > 1 ? '}}' : text[from] === '%' ? '%}' : '}';
  let depth = from - start;
  IN_EXPRESSION.lastIndex = from;
  for (let match = IN_EXPRESSION.exec(text); match !== null; match = IN_EXPRESSION.exec(text)) {
    const { index, 0: found, 1: outside } = match;
    if (outside !== undefined) return { end: index, isClosed: false };
    if (found === '"' || found === "'") IN_EXPRESSION.lastIndex = skipString(text, index, false);
    else if (found === '{') depth++;
    else if (found === '}' && --depth === 0) {
      return { end: index + 1, isClosed: text.endsWith(closer, index + 1) };
    }
  }
  return { end: text.length, isClosed: false };
}

/** `?>` ends a line comment, but not a string or a block comment. */
export function endOfPhp(text: string, start: number): Ending {
  IN_PHP.lastIndex = start + 2;
  for (let match = IN_PHP.exec(text); match !== null; match = IN_PHP.exec(text)) {
    const { index, 0: found, 2: label } = match;
    const after = IN_PHP.lastIndex;
    if (found === '?>') return { end: after, isClosed: true };
    if (found === '"' || found === "'") {
      IN_PHP.lastIndex = skipString(text, index, true);
    } else if (label !== undefined) {
      IN_PHP.lastIndex = seek(new RegExp(`^[\\t ]*${label}\\b`, 'gm'), text, after).end;
    } else if (found[0] !== '\\') {
      IN_PHP.lastIndex = seek(found === '/*' ? PHP_COMMENT_END : PHP_LINE_END, text, after).end;
    }
  }
  return { end: text.length, isClosed: false };
}

/** The offset after the string that begins at `start`, or after its quote if nothing closes it. */
function skipString(text: string, start: number, spansLines: boolean): number {
  for (let at = start + 1; at < text.length; at++) {
    const char = text[at];
    if (char === text[start]) return at + 1;
    if (char === '\\') at++;
    else if (!spansLines && (char === '\n' || char === '\r')) break;
  }
  return start + 1;
}

/** If the first group of `closer` matches, the search is given up there. */
function seek(closer: RegExp, text: string, from: number): Ending {
  closer.lastIndex = from;
  const match = closer.exec(text);
  if (match === null) return { end: text.length, isClosed: false };
  return match[1] === undefined
    ? { end: closer.lastIndex, isClosed: true }
    : { end: match.index, isClosed: false };
}
