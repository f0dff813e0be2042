// The ways in which a property can stand for an attribute. https://html.spec.whatwg.org/#reflect
import { asciiLowerCase, splitOnWhitespace } from '@x/html-core/ascii';
import { nonNegativeInteger } from '@x/html-core/numbers';
import { domError, nullToEmpty } from '../algorithms/arguments.js';
import { read, write } from '../algorithms/attributes.js';
import { tokenListOf } from '../collections/dom-token-list.js';
import type { Interface } from '../mixins/include.js';
import { parseUrl } from '../view/home.js';
import { type ElementView, homeOf } from '../view/view.js';

export interface Kind {
  get(value: string | null, element: ElementView, attribute: string): unknown;
  /** The attribute's new value, or null to remove it. */
  set(value: unknown): string | null;
}

/** The kind of each property. A key may name several, separated by whitespace. */
export type Reflections = Record<string, Kind>;

const MAX_INTEGER = 2 ** 31 - 1;

/** The properties whose attribute is not just their name in lower case. */
const ATTRIBUTES: Record<string, string> = {
  acceptCharset: 'accept-charset',
  ch: 'char',
  chOff: 'charoff',
  classList: 'class',
  className: 'class',
  defaultChecked: 'checked',
  defaultMuted: 'muted',
  defaultSelected: 'selected',
  defaultValue: 'value',
  encoding: 'enctype',
  htmlFor: 'for',
  httpEquiv: 'http-equiv',
  relList: 'rel',
};

export function reflect(target: Interface, reflections: Reflections): void {
  for (const [properties, kind] of Object.entries(reflections)) {
    for (const property of splitOnWhitespace(properties)) {
      const attribute = ATTRIBUTES[property] ?? asciiLowerCase(property.replace(/^aria/, 'aria-'));
      Object.defineProperty(target.prototype, property, {
        configurable: true,
        get(this: ElementView) {
          return kind.get(read(this, attribute), this, attribute);
        },
        set(this: ElementView, value: unknown) {
          write(this, attribute, kind.set(value));
        },
      });
    }
  }
}

export const text: Kind = { get: (value) => value ?? '', set: (value) => `${value}` };

/** Null is written as an empty string. */
export const legacyText: Kind = { ...text, set: nullToEmpty };

export const textOrNull: Kind = {
  get: (value) => value,
  set: (value) => (value === null || value === undefined ? null : `${value}`),
};

export const flag: Kind = { get: (value) => value !== null, set: (value) => (value ? '' : null) };

export const tokens: Kind = { ...text, get: (_, element, name) => tokenListOf(element, name) };

export const url: Kind = {
  ...text,
  get: (value, element) =>
    value === null ? '' : (parseUrl(value, homeOf(element).baseUrl)?.href ?? value),
};

/** Where a form is sent, which is to the page itself unless it says otherwise. */
export const action: Kind = {
  ...text,
  get: (value, element, name) =>
    value ? url.get(value, element, name) : homeOf(element).settings.url,
};

/** The `href` of `<base>`, which does not depend on itself. */
export const baseUrl: Kind = {
  ...text,
  get: (value, element) => {
    const page = homeOf(element).settings.url;
    return value === null ? page : (parseUrl(value, page)?.href ?? value);
  },
};

/** https://html.spec.whatwg.org/#limited-to-only-known-values */
export function keyword(list: string, missing = '', invalid = missing): Kind {
  const keywords = new Map(splitOnWhitespace(list).map((each) => [asciiLowerCase(each), each]));
  const get = (value: string | null) =>
    value === null ? missing : (keywords.get(asciiLowerCase(value)) ?? invalid);
  return { ...text, get };
}

const corsMode = keyword('anonymous use-credentials', 'anonymous');

export const crossOrigin: Kind = {
  ...textOrNull,
  get: (value, element, name) => (value === null ? null : corsMode.get(value, element, name)),
};

const preloadMode = keyword('none metadata auto', 'metadata');

export const preload: Kind = {
  ...text,
  get: (value, element, name) => (value === '' ? 'auto' : preloadMode.get(value, element, name)),
};

/** https://html.spec.whatwg.org/#rules-for-parsing-integers */
export function integerIn(value: string | null): number | null {
  const digits = /^[\t\n\f\r ]*([+-]?\d+)/.exec(value ?? '')?.[1];
  const number = Number(digits);
  return number >= -MAX_INTEGER - 1 && number <= MAX_INTEGER ? number | 0 : null;
}

export function integer(fallback: number): Kind {
  return { get: (value) => integerIn(value) ?? fallback, set: (value) => `${Number(value) | 0}` };
}

/** `maxLength` and `minLength`. https://html.spec.whatwg.org/#limited-to-only-non-negative-numbers */
export const lengthLimit: Kind = {
  get: (value) => Math.max(integerIn(value) ?? -1, -1),
  set(value) {
    if ((Number(value) | 0) < 0) throw domError('IndexSize', 'The length cannot be negative.');
    return `${Number(value) | 0}`;
  },
};

/** A whole number. One outside its range counts as missing. */
export function count(fallback = 0, least = 0): Kind {
  const inRange = (number: number | null) =>
    number !== null && number >= least && number <= MAX_INTEGER ? number : fallback;
  return {
    get: (value) => inRange(nonNegativeInteger(value)),
    set: (value) => `${inRange(Number(value) >>> 0)}`,
  };
}

/** The `size` of an input, which refuses 0. */
export const inputSize: Kind = {
  ...count(20, 1),
  set(value) {
    if (Number(value) >>> 0 === 0) throw domError('IndexSize', 'The size cannot be 0.');
    return count(20, 1).set(value);
  },
};

/** How many rows or columns. https://html.spec.whatwg.org/#clamped-to-the-range */
export function span(least: number, most: number): Kind {
  const get = (value: string | null) =>
    Math.min(Math.max(nonNegativeInteger(value) ?? 1, least), most);
  return { ...count(1), get };
}
