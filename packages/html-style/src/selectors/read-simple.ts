// Reads the parts of a selector that hold no other selector.
import { asciiLowerCase } from '@x/html-core/ascii';
import { OLD_PSEUDO_ELEMENTS, PSEUDO_ELEMENT_FUNCTIONS, PSEUDO_ELEMENTS } from './names.js';
import type { Scanner } from './scanner.js';
import type { AttributeSelector, Formula, SimpleSelector } from './types.js';

export const NEVER: SimpleSelector = { type: 'never' };

const ESCAPE_ADVICE = 'a leading digit or a symbol needs a backslash escape';
const PREFIX_BAR = /\|(?!=)/y;

/** `p` or `*|p`, if one is next. `*` is passed over, since it asks for nothing. */
export function readType(scanner: Scanner): SimpleSelector | null {
  const anyNamespace = scanner.eat('*|');
  const noNamespace = !anyNamespace && scanner.eat('|');
  const start = scanner.offset;
  const isUniversal = scanner.eat('*');
  const name = isUniversal ? '' : scanner.name();
  if (name === null) {
    if (anyNamespace || noNamespace) throw scanner.expected('a tag name');
    return null;
  }
  refusePrefix(scanner, start);
  // Every element of an HTML document has a namespace.
  if (noNamespace) return NEVER;
  return isUniversal ? null : { type: 'tag', name };
}

/** `#id`, `.class` or `[attribute]`, if one is next. */
export function readQualifier(scanner: Scanner): SimpleSelector | null {
  if (scanner.peek() === '#') {
    // An id and its sign are one token, so no comment may stand between them.
    scanner.offset++;
    return { type: 'id', name: readName(scanner, 'an id', ESCAPE_ADVICE) };
  }
  if (scanner.eat('.')) {
    return { type: 'class', name: readName(scanner, 'a class name', ESCAPE_ADVICE) };
  }
  return scanner.eat('[') ? readAttribute(scanner) : null;
}

function readAttribute(scanner: Scanner): AttributeSelector {
  scanner.space();
  const anyNamespace = scanner.eat('*|');
  if (!anyNamespace) scanner.eat('|');
  const start = scanner.offset;
  const name = readName(scanner, 'an attribute name');
  refusePrefix(scanner, start);
  scanner.space();
  const operator = (scanner.match(/[~|^$*]?=/y)?.[0] ?? '') as AttributeSelector['operator'];
  let value = '';
  let flag: string | undefined;
  if (operator !== '') {
    scanner.space();
    value = scanner.string() ?? readName(scanner, 'a value', 'put the value in quotes');
    scanner.space();
    flag = scanner.match(/[is](?![\w-])/iy)?.[0].toLowerCase();
    scanner.space();
  }
  if (scanner.peek() !== '' && !scanner.eat(']')) {
    throw operator === ''
      ? scanner.expected(
          '"]" or an operator such as "="',
          scanner.peek() === ':' ? 'write \\:' : '',
        )
      : scanner.expected('"]"', 'put the value in quotes');
  }
  const ignoreCase = flag ? flag === 'i' : null;
  return { type: 'attribute', name, anyNamespace, operator, value, ignoreCase };
}

function refusePrefix(scanner: Scanner, start: number): void {
  if (scanner.match(PREFIX_BAR)) {
    throw scanner.error('the only namespace prefix that can be used is *|', start);
  }
}

export function readName(scanner: Scanner, what: string, advice?: string): string {
  const name = scanner.name();
  if (name === null) throw scanner.expected(what, advice);
  return name;
}

/** Passes over what follows `::`. A pseudo-element is valid, but is never an element. */
export function skipPseudoElement(scanner: Scanner, start: number): void {
  const name = asciiLowerCase(readName(scanner, 'the name of a pseudo-element'));
  const isFunction = scanner.eat('(');
  const isKnown = isFunction
    ? PSEUDO_ELEMENT_FUNCTIONS.has(name)
    : OLD_PSEUDO_ELEMENTS.has(name) || PSEUDO_ELEMENTS.has(name) || name.startsWith('-webkit-');
  if (!isKnown) throw scanner.error('there is no such pseudo-element', start);
  if (!isFunction) return;
  scanner.skipArgument();
  scanner.close(')');
}

/** `odd`, `3` or `-2n + 1`. https://drafts.csswg.org/css-syntax/#anb-microsyntax */
export function readFormula(scanner: Scanner): Formula {
  if (scanner.match(/odd(?![\w-])/iy)) return { step: 2, offset: 1 };
  if (scanner.match(/even(?![\w-])/iy)) return { step: 2, offset: 0 };
  const steps = scanner.match(/([+-]?)(\d*)n(?!\w)/iy);
  if (!steps) return { step: 0, offset: readInteger(scanner, /[+-]?\d+(?![\w-])/y) };
  const step = Number(`${steps[1]}${steps[2] || 1}`);
  scanner.space();
  const sign = scanner.match(/[+-]/y)?.[0];
  if (sign === undefined) return { step, offset: 0 };
  scanner.space();
  return { step, offset: (sign === '-' ? -1 : 1) * readInteger(scanner, /\d+(?![\w-])/y) };
}

function readInteger(scanner: Scanner, pattern: RegExp): number {
  const digits = scanner.match(pattern);
  if (!digits) throw scanner.expected('a position such as 3, odd or 2n+1');
  return Number(digits[0]);
}
