// Finds the items of a page and their properties. https://html.spec.whatwg.org/#microdata
import { type Document, type Element, type Fragment, visit } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute, hasAttribute, htmlName } from '@x/html-core/nodes';

/** An element with `itemscope`. */
export interface Item {
  element: Element;
  /** The properties inside it. `Microdata.propertiesOf` adds those of its `itemref`. */
  own: Property[];
}

/** An element with `itemprop`. */
export interface Property {
  element: Element;
  names: string[];
  /** Its value, if that is an item. */
  item: Item | null;
  /** Its place in tree order. */
  order: number;
  /** Where its text is in that of the page. */
  start: number;
  end: number;
}

/** The properties that an `itemref` to an element brings: a run of those of the item around it. */
interface Run {
  properties: Property[];
  start: number;
  end: number;
}

/** What is still to note about an element when the walk leaves it. */
interface Open {
  element: Element;
  outer: Property[];
  property: Property | null;
  run: Run | null;
}

const VALUE_ATTRIBUTES = new Map([
  ['a', 'href'],
  ['area', 'href'],
  ['audio', 'src'],
  ['data', 'value'],
  ['embed', 'src'],
  ['iframe', 'src'],
  ['img', 'src'],
  ['link', 'href'],
  ['meta', 'content'],
  ['meter', 'value'],
  ['object', 'data'],
  ['source', 'src'],
  ['time', 'datetime'],
  ['track', 'src'],
  ['video', 'src'],
]);

/** The attribute that holds a property's value, if it is not the text. https://html.spec.whatwg.org/#values */
export function valueAttribute(element: Element): string | undefined {
  return VALUE_ATTRIBUTES.get(element.tagName);
}

/** The standard crawls the tree for each item. One walk that notes runs gives the same in linear time. */
export class Microdata {
  /** In tree order. */
  readonly items: Item[] = [];
  /** Properties that are inside no item. */
  readonly loose: Property[] = [];
  /** All the text of the page. */
  text = '';
  private readonly runs = new Map<string, Run>();
  private readonly open: Open[] = [];
  /** The properties of the item that the walk is in. */
  private current = this.loose;
  private count = 0;

  constructor(root: Document | Fragment) {
    visit(root, {
      enter: (node) => {
        if (node.type === 'text') this.text += node.text;
        else if (node.type === 'element' && node.attributes.length > 0) this.enter(node);
      },
      leave: (node) => {
        if (this.open.at(-1)?.element === node) this.leave(this.open.pop() as Open);
      },
    });
  }

  /** https://html.spec.whatwg.org/#the-properties-of-an-item */
  propertiesOf({ element, own }: Item): Property[] {
    const runs = splitOnWhitespace(attribute(element, 'itemref') ?? '')
      .flatMap((id) => this.runs.get(id) ?? [])
      .sort((a, b) => a.start - b.start);
    if (runs.length === 0) return own;
    const found = [...own];
    const takenUpTo = new Map([[own, own.length]]);
    for (const { properties, start, end } of runs) {
      const taken = takenUpTo.get(properties) ?? 0;
      for (const property of properties.slice(Math.max(start, taken), end)) {
        if (property.element !== element) found.push(property);
      }
      takenUpTo.set(properties, Math.max(end, taken));
    }
    return found.sort((a, b) => a.order - b.order);
  }

  private enter(element: Element): void {
    const outer = this.current;
    const isHtml = htmlName(element) !== '';
    const item = isHtml && hasAttribute(element, 'itemscope') ? { element, own: [] } : null;
    const run = this.startRun(element);
    const property = isHtml ? this.startProperty(element, item) : null;
    if (item) {
      this.items.push(item);
      this.current = item.own;
    }
    if (item || run || property) this.open.push({ element, outer, property, run });
  }

  private startRun(element: Element): Run | null {
    const id = attribute(element, 'id');
    if (!id || this.runs.has(id)) return null;
    const run = { properties: this.current, start: this.current.length, end: 0 };
    this.runs.set(id, run);
    return run;
  }

  private startProperty(element: Element, item: Item | null): Property | null {
    const list = attribute(element, 'itemprop');
    const names = list ? [...new Set(splitOnWhitespace(list))] : [];
    if (names.length === 0) return null;
    const property = { element, names, item, order: this.count++, start: this.text.length, end: 0 };
    this.current.push(property);
    return property;
  }

  private leave({ outer, property, run }: Open): void {
    this.current = outer;
    if (property) property.end = this.text.length;
    if (run) run.end = outer.length;
  }
}
