import { asciiLowerCase } from '@x/html-core/ascii';
import { detached } from '@x/html-core/engine';
import { attribute } from '@x/html-core/nodes';
import {
  type CSSToken,
  type Declaration,
  declarationsIn,
  hexEscape,
  TokenType,
  tokensOf,
} from '@x/html-style/css';
import { nullToEmpty } from '../algorithms/arguments.js';
import { write } from '../algorithms/attributes.js';
import { camelCase } from '../collections/dom-string-map.js';
import { indexFrom } from '../collections/indexed.js';
import { answerUnknown } from '../mixins/include.js';
import { type ElementView, partOf } from '../view/view.js';
import { PROPERTIES } from './properties.js';
import { LONGHANDS, valueIn } from './shorthands.js';

interface Value {
  text: string;
  isImportant: boolean;
}

const NO_VALUES: ReadonlyMap<string, Value> = new Map();

const KNOWN = { has: (name: string) => name.startsWith('--') || PROPERTIES.has(name) };

/** The properties in which a word may be a name that the author made up, and so keeps its case. */
const HOLDS_NAMES = /^--|^(?:animation|container|counter|font-family|grid|list-style|page$)|name/;

/** The declarations of a `style` attribute. */
class Block {
  private text: string | null = null;
  private parsed = NO_VALUES;

  constructor(readonly element: ElementView) {}

  get values(): ReadonlyMap<string, Value> {
    const text = attribute(this.element._node, 'style');
    if (text !== this.text) {
      this.text = text;
      this.parsed = parseBlock(text ?? '');
    }
    return this.parsed;
  }

  set values(values: ReadonlyMap<string, Value>) {
    write(this.element, 'style', serializeBlock(values));
    this.text = attribute(this.element._node, 'style');
    this.parsed = values;
  }
}

/** https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface */
export class CSSStyleDeclaration {
  readonly #block: Block;

  constructor(element: ElementView) {
    this.#block = new Block(element);
  }

  static {
    for (const property of PROPERTIES) {
      const accessors = {
        get(this: CSSStyleDeclaration) {
          return winnerFor(this.#block.values, property)?.text ?? '';
        },
        set(this: CSSStyleDeclaration, value: string) {
          this.setProperty(property, value);
        },
      };
      const names = [property, camelCase(property), camelCase(property.replace(/^-/, ''))];
      if (property === 'float') names.push('cssFloat');
      for (const name of new Set(names)) {
        Object.defineProperty(CSSStyleDeclaration.prototype, name, accessors);
      }
    }
    answerUnknown(CSSStyleDeclaration, (style, key) =>
      #block in style ? [...style.#block.values.keys()][indexFrom(key)] : undefined,
    );
  }

  get length(): number {
    return this.#block.values.size;
  }

  item(index: number): string {
    return [...this][index >>> 0] ?? '';
  }

  [Symbol.iterator](): Iterator<string> {
    return this.#block.values.keys();
  }

  get cssText(): string {
    return serializeBlock(this.#block.values);
  }

  set cssText(text: string | null) {
    this.#block.values = parseBlock(nullToEmpty(text));
  }

  getPropertyValue(name: string): string {
    return winnerFor(this.#block.values, propertyNamed(name))?.text ?? '';
  }

  getPropertyPriority(name: string): string {
    return winnerFor(this.#block.values, propertyNamed(name))?.isImportant ? 'important' : '';
  }

  setProperty(name: string, given: string | null, priority: string | null = ''): void {
    const [property, text] = [propertyNamed(name), nullToEmpty(given)];
    const isImportant = asciiLowerCase(nullToEmpty(priority)) === 'important';
    if (!isImportant && nullToEmpty(priority) !== '') return;
    if (text === '') this.removeProperty(property);
    const value = parseValue(property, text);
    if (value === null) return;
    const values = new Map(this.#block.values);
    if (mayBeOverridden(property, [...values.keys()])) values.delete(property);
    this.#block.values = values.set(property, { text: value, isImportant });
  }

  removeProperty(name: string): string {
    const old = this.getPropertyValue(name);
    const values = new Map(this.#block.values);
    if (values.delete(propertyNamed(name))) this.#block.values = values;
    return old;
  }
}

export function styleOf(element: ElementView): CSSStyleDeclaration {
  return partOf(element, 'style', () => new CSSStyleDeclaration(element));
}

function propertyNamed(name: string): string {
  return `${name}`.startsWith('--') ? `${name}` : asciiLowerCase(`${name}`);
}

/** The value of a property, from its own declaration or from a shorthand that comes later. */
function winnerFor(values: ReadonlyMap<string, Value>, property: string): Value | undefined {
  const longhand = LONGHANDS.get(property);
  if (longhand === undefined) return values.get(property);
  const last = [...values].findLast(([name]) => name === property || name === longhand.shorthand);
  if (last === undefined || last[0] === property) return last?.[1];
  return { ...last[1], text: valueIn(last[1].text, longhand) };
}

/** Whether a later name is of the same family, as `margin` is of `margin-top`. */
function mayBeOverridden(property: string, names: string[]): boolean {
  const familyOf = (name: string) => (LONGHANDS.get(name)?.shorthand ?? name).split('-')[0];
  const family = familyOf(property);
  const later = names.slice(names.indexOf(property) + 1);
  return family !== '' && later.some((name) => familyOf(name) === family);
}

/** https://drafts.csswg.org/cssom/#parse-a-css-declaration-block */
function parseBlock(style: string): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const declaration of declarationsIn(style, KNOWN)) {
    const { property, isImportant } = declaration;
    const text = textOf(declaration);
    if (text === '' || (values.get(property)?.isImportant && !isImportant)) continue;
    values.delete(property);
    values.set(detached(property), { text, isImportant });
  }
  // Like Chromium, this puts the important ones last.
  return new Map([...values].sort(([, a], [, b]) => Number(a.isImportant) - Number(b.isImportant)));
}

/** Null unless the text is one whole value, which can neither end nor swallow a declaration. */
function parseValue(property: string, text: string): string | null {
  if ([...tokensOf(property)].filter(([type]) => type !== TokenType.EOF).length !== 1) return null;
  const [first, second, third] = declarationsIn(`${property}:${text};--:0`, { has: () => true });
  if (!KNOWN.has(property) || first?.property !== property || first.isImportant) return null;
  return second?.property === '--' && third === undefined ? textOf(first) || null : null;
}

function textOf({ property, value }: Declaration): string {
  const isCustom = property.startsWith('--');
  const text = value.map((token) => (isCustom ? token[1] : spelled(token))).join('');
  const isKeyword = value.length === 1 && value[0]?.[0] === TokenType.Ident;
  return detached(isKeyword && !HOLDS_NAMES.test(property) ? asciiLowerCase(text) : text);
}

/** Programs cut the URL out of a value by its quotes. https://drafts.csswg.org/cssom/#serialize-a-url */
function spelled(token: CSSToken): string {
  if (token[0] === TokenType.URL) return `url(${quoted(token[4].value)})`;
  if (token[0] === TokenType.String) return quoted(token[4].value);
  return token[0] === TokenType.Whitespace ? ' ' : token[1];
}

/** https://drafts.csswg.org/cssom/#serialize-a-string */
function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(/[^ -~\x80-\uffff]/g, hexEscape)}"`;
}

/** https://drafts.csswg.org/cssom/#serialize-a-css-declaration-block */
function serializeBlock(values: ReadonlyMap<string, Value>): string {
  return Array.from(
    values,
    ([name, { text, isImportant }]) => `${name}: ${text}${isImportant ? ' !important' : ''};`,
  ).join(' ');
}
