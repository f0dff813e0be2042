// https://html.spec.whatwg.org/#json
import { type Document, type Element, type Fragment, LimitError, walk } from '@x/html-ast';
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { detached } from '@x/html-core/engine';
import { checkOptions } from '@x/html-core/guards';
import { checkLimit } from '@x/html-core/limits';
import { attribute, hasAttribute, htmlName } from '@x/html-core/nodes';
import { checkRoot } from './guards.js';
import { type Item, Microdata, type Property, valueAttribute } from './markup/microdata.js';
import { absolute, baseOf, checkUrl } from './markup/urls.js';

/** Options of `readMicrodata`. */
export interface MicrodataOptions {
  /** The absolute URL that the page came from. Without it or a `<base>`, relative URLs stay as written. */
  url?: string | URL | undefined;
  /** Going over one throws a `LimitError`. */
  limits?:
    | {
        /** How deep items may nest. The default is 256, which `JSON.stringify` can follow. */
        maxDepth?: number;
        /** How many characters the result may repeat, as through `itemref`. The default is 64 Mi. */
        maxRepeatedLength?: number;
      }
    | undefined;
}

/** An element with `itemscope`, as the HTML Standard writes it in JSON. */
export interface MicrodataItem {
  /** Its `itemtype`, if it has one. */
  type?: string[];
  /** Its `itemid`, if it has one. */
  id?: string;
  /** The values of each property. An item that is inside itself is `'ERROR'` there. */
  properties: Record<string, (string | MicrodataItem)[]>;
}

/** An item whose properties are being written. */
interface Frame {
  item: Item;
  written: MicrodataItem;
  pending: Iterator<[string, Property]>;
}

const URL_ATTRIBUTES = /* @__PURE__ */ words('data href src');

/** What a repeated value and a repeated item count for beside their text, since each takes memory. */
const VALUE_LENGTH = 32;
const ITEM_LENGTH = 256;

/** Reads the top-level microdata items of a page, by the algorithm of the HTML Standard. */
export function readMicrodata(
  document: Document | Fragment,
  options: MicrodataOptions = {},
): { items: MicrodataItem[] } {
  checkRoot(document);
  checkOptions(options, ['url', 'limits']);
  const microdata = new Microdata(document);
  const base = baseOf(baseHref(document), checkUrl(options.url));
  const writer = new Writer(microdata, base, options.limits);
  const tops = microdata.items.filter(({ element }) => !hasAttribute(element, 'itemprop'));
  return { items: tops.map((item) => writer.write(item)) };
}

function baseHref(root: Document | Fragment): string | null {
  for (const node of walk(root)) {
    const href = htmlName(node) === 'base' ? attribute(node as Element, 'href') : null;
    if (href !== null) return href;
  }
  return null;
}

class Writer {
  private readonly microdata: Microdata;
  private readonly base: string | undefined;
  private readonly maxDepth: number;
  private readonly maxRepeatedLength: number;
  private readonly frames: Frame[] = [];
  /** The items of `frames`, which the standard calls memory. */
  private readonly memory = new Set<Item>();
  private readonly seen = new Set<Property>();
  private repeated: number;

  constructor(microdata: Microdata, base: string | undefined, limits: MicrodataOptions['limits']) {
    this.microdata = microdata;
    this.base = base;
    this.maxDepth = checkLimit('maxDepth', limits?.maxDepth ?? 256);
    this.maxRepeatedLength = checkLimit('maxRepeatedLength', limits?.maxRepeatedLength ?? 2 ** 26);
    // Nested properties share their text. It counts from when there is more than the page has.
    this.repeated = -microdata.text.length;
  }

  /** https://html.spec.whatwg.org/#get-the-object */
  write(top: Item): MicrodataItem {
    const written = this.open(top);
    for (let frame = this.frames.at(-1); frame; frame = this.frames.at(-1)) {
      const { done, value } = frame.pending.next();
      if (done) {
        this.memory.delete(frame.item);
        this.frames.pop();
      } else this.add(frame.written, ...value);
    }
    return written;
  }

  private open(item: Item): MicrodataItem {
    if (this.frames.length >= this.maxDepth) {
      throw new LimitError('Microdata items are nested too deeply', 'maxDepth', this.maxDepth);
    }
    const type = new Set(splitOnWhitespace(attribute(item.element, 'itemtype') ?? ''));
    const itemid = attribute(item.element, 'itemid');
    const id = itemid === null ? '' : this.urlOf(itemid);
    const written = {
      ...(type.size > 0 && { type: [...type].map(detached) }),
      ...(id !== '' && { id }),
      properties: {},
    };
    this.memory.add(item);
    this.frames.push({ item, written, pending: byName(this.microdata.propertiesOf(item)) });
    return written;
  }

  private add({ properties }: MicrodataItem, name: string, property: Property): void {
    const { item, element } = property;
    if (this.seen.has(property)) {
      const stated = element.attributes.reduce((sum, { value }) => sum + value.length + 1, 0);
      this.repeat(stated + (item ? ITEM_LENGTH : VALUE_LENGTH));
    }
    this.seen.add(property);
    // Assigning would take a property named `__proto__` for the prototype.
    if (!Object.hasOwn(properties, name)) {
      const descriptor = { value: [], enumerable: true, writable: true, configurable: true };
      Object.defineProperty(properties, name, descriptor);
    }
    if (!item) properties[name]?.push(this.textOf(property));
    else properties[name]?.push(this.memory.has(item) ? 'ERROR' : this.open(item));
  }

  /** https://html.spec.whatwg.org/#concept-property-value */
  private textOf({ element, start, end }: Property): string {
    const name = valueAttribute(element);
    if (name === undefined) {
      this.repeat(end - start);
      return detached(this.microdata.text.slice(start, end));
    }
    const value = attribute(element, name);
    if (value !== null) return URL_ATTRIBUTES.has(name) ? this.urlOf(value) : detached(value);
    if (element.tagName !== 'time') return '';
    const text = element.children
      .map((child) => (child.type === 'text' ? child.text : ''))
      .join('');
    this.repeat(text.length + element.children.length - 1);
    return detached(text);
  }

  private urlOf(value: string): string {
    this.repeat(this.base?.length ?? 0);
    // The standard always has a base. Without one, a relative URL is not wrong, and must not be lost.
    const isRelative = this.base === undefined && URL.canParse(value, 'https://relative.invalid');
    return detached(absolute(value, this.base) ?? (isRelative ? value.trim() : ''));
  }

  private repeat(length: number): void {
    this.repeated += length;
    if (this.repeated <= this.maxRepeatedLength) return;
    const problem = 'The microdata repeats too much of the page';
    throw new LimitError(problem, 'maxRepeatedLength', this.maxRepeatedLength);
  }
}

function* byName(properties: Property[]): Iterator<[string, Property]> {
  for (const property of properties) for (const name of property.names) yield [name, property];
}
