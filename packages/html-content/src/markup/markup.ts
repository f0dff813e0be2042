// What a page states for machines: meta tags, links, JSON-LD and microdata.
import type { Document, Element, Fragment } from '@x/html-ast';
import { asciiLowerCase, splitOnWhitespace } from '@x/html-core/ascii';
import { attribute, htmlName, keyword } from '@x/html-core/nodes';
import { forEachElement } from '../for-each-element.js';
import { parseJsonLd, thingsOfJsonLd } from './json-ld.js';
import { Microdata } from './microdata.js';
import { thingsOfMicrodata } from './microdata-things.js';
import { shortText, tidy } from './strings.js';
import { Thing } from './thing.js';

/** A tag with more names than this is not written by hand or by a site, and would multiply its content. */
const MAX_NAMES = 8;

export class Markup {
  /** The text of `<title>`. */
  title = '';
  /** The `lang` of `<html>`. */
  language = '';
  /** The `href` of `<base>`. */
  base: string | null = null;
  /** The contents of `<meta>` by name or property, in lower case. */
  readonly metas = new Map<string, string[]>();
  /** The value of each JSON-LD script that is not broken. */
  readonly jsonLd: unknown[] = [];
  /** The things that are no property of another: those of JSON-LD, then those of microdata. */
  readonly things: Thing[];
  /** Has the microdata properties that are inside no item. */
  readonly loose: Thing;
  private readonly links: Element[] = [];
  private hasMicrodata = false;

  constructor(root: Document | Fragment) {
    forEachElement(root, (element) => this.readElement(element));
    const microdata = this.hasMicrodata ? thingsOfMicrodata(new Microdata(root)) : null;
    this.things = [...thingsOfJsonLd(this.jsonLd), ...(microdata?.tops ?? [])];
    this.loose = microdata?.loose ?? new Thing();
  }

  /** The contents of the meta tags with these names, in the order of the names. */
  meta(...names: string[]): string[] {
    let contents: string[] = [];
    for (const name of names) {
      const found = this.metas.get(name);
      if (found) contents = contents.concat(found);
    }
    return contents;
  }

  /** The `href` of each `<link>` with this relation, as written. */
  linked(relation: string, fits = (_: Element) => true): string[] {
    return this.links
      .filter((link) => hasRelation(link, relation))
      .filter(fits)
      .map((link) => attribute(link, 'href') ?? '');
  }

  private readElement(element: Element): void {
    this.hasMicrodata ||= attribute(element, 'itemprop') !== null;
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
    const names: string[] = [];
    for (const { name, value } of element.attributes) {
      if (name !== 'property' && name !== 'name' && name !== 'http-equiv') continue;
      for (const key of splitOnWhitespace(asciiLowerCase(value)).slice(0, MAX_NAMES)) {
        if (names.includes(key)) continue;
        names.push(key);
        if (!this.metas.get(key)?.push(content)) this.metas.set(key, [content]);
      }
    }
  }

  private readScript(element: Element): void {
    if (!keyword(element, 'type')?.trim().startsWith('application/ld+json')) return;
    const value = parseJsonLd(
      element.children.map((child) => (child.type === 'text' ? child.text : '')).join(''),
    );
    if (value) this.jsonLd.push(value);
  }
}

function hasRelation(link: Element, relation: string): boolean {
  const relations = keyword(link, 'rel') ?? '';
  return relations.includes(relation) && splitOnWhitespace(relations).includes(relation);
}
