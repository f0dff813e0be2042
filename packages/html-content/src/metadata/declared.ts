// What a page states for machines: meta tags, links, microdata and JSON-LD.
import { type Document, type Element, type Fragment, visit } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute, hasAttribute, htmlName, keyword } from '@x/html-core/nodes';
import { Graph, parseJsonLd } from './json-ld.js';
import { shortText, tidy } from './strings.js';

/** Microdata in these items is not about the page. */
const OTHER_ITEM =
  /(?:Comment|UserComments|Answer|Review|ListItem|ImageObject|VideoObject|Organization|Person|WPSideBar|WPFooter)\/?$/;

interface Item {
  element: Element;
  isOther: boolean;
  /** The property of the page that it is the value of, such as "author". */
  property: string | undefined;
}

export class Declared {
  title = '';
  language = '';
  base: string | null = null;
  readonly links: Element[] = [];
  /** The contents of `<meta>` by name or property, in lower case. */
  readonly metas = new Map<string, string[]>();
  readonly jsonLd: unknown[] = [];
  readonly graph: Graph;
  private readonly microdata = new Map<string, string[]>();
  /** The microdata items that the walk is in. */
  private readonly items: Item[] = [];

  constructor(root: Document | Fragment) {
    visit(root, {
      enter: (node) => {
        if (node.type !== 'element') return undefined;
        if (node.namespace !== 'html') return 'skip';
        this.readElement(node);
        this.readMicrodata(node);
        return undefined;
      },
      leave: (node) => {
        if (this.items.at(-1)?.element === node) this.items.pop();
      },
    });
    this.graph = new Graph(this.jsonLd);
  }

  /** The contents of the meta tags with these names, in the order of the names. */
  meta(names: string): string[] {
    return splitOnWhitespace(names).flatMap((name) => this.metas.get(name) ?? []);
  }

  /** The values of a microdata property of the page. */
  item(property: string): string[] {
    return this.microdata.get(property.toLowerCase()) ?? [];
  }

  private readElement(element: Element): void {
    switch (htmlName(element)) {
      case 'html':
        this.language = tidy(attribute(element, 'lang') || attribute(element, 'xml:lang') || '');
        break;
      case 'title':
        this.title ||= shortText(element);
        break;
      case 'base':
        this.base ??= attribute(element, 'href');
        break;
      case 'link':
        this.links.push(element);
        break;
      case 'meta':
        this.readMeta(element);
        break;
      case 'script':
        this.readScript(element);
    }
  }

  private readMeta(element: Element): void {
    const content = tidy(attribute(element, 'content') ?? '');
    if (content === '') return;
    const names = ['property', 'name', 'http-equiv'].flatMap((key) =>
      splitOnWhitespace(keyword(element, key) ?? ''),
    );
    for (const name of new Set(names)) add(this.metas, name, content);
  }

  private readScript(element: Element): void {
    if (!keyword(element, 'type')?.trim().startsWith('application/ld+json')) return;
    const value = parseJsonLd(
      element.children.map((child) => (child.type === 'text' ? child.text : '')).join(''),
    );
    if (typeof value === 'object' && value !== null) this.jsonLd.push(value);
  }

  /** https://html.spec.whatwg.org/#microdata */
  private readMicrodata(element: Element): void {
    const names = attribute(element, 'itemprop');
    const isItem = hasAttribute(element, 'itemscope');
    if (names === null && !isItem) return;
    const properties = splitOnWhitespace(names?.toLowerCase() ?? '');
    const outer = this.items.at(-1);
    if (isItem) {
      const isOther = outer?.isOther || OTHER_ITEM.test(attribute(element, 'itemtype') ?? '');
      const property = outer?.isOther
        ? undefined
        : properties.find((name) => /^(?:author|creator|publisher)$/.test(name));
      this.items.push({ element, isOther: isOther || property !== undefined, property });
    } else if (outer?.property && properties.includes('name')) {
      add(this.microdata, outer.property, propertyValue(element));
    } else if (!outer?.isOther) {
      const value = propertyValue(element);
      for (const property of properties) add(this.microdata, property, value);
    }
  }
}

function propertyValue(element: Element): string {
  const stated =
    attribute(element, 'content') ?? attribute(element, 'datetime') ?? attribute(element, 'src');
  return stated === null ? shortText(element) : tidy(stated);
}

function add(map: Map<string, string[]>, key: string, value: string): void {
  if (value !== '' && !map.get(key)?.push(value)) map.set(key, [value]);
}
