// Microdata as things. Values are read as sites mean them, which is a little more than the standard says.
import type { Element } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute, hasAttribute } from '@x/html-core/nodes';
import { type Item, type Microdata, type Property, valueAttribute } from './microdata.js';
import { shortText, tidy } from './strings.js';
import { Literal, Thing } from './thing.js';

/** Once `itemref` has brought this much in names, as when each item takes every property, it is ignored. */
const MAX_BORROWED_LENGTH = 200_000;

export interface MicrodataThings {
  /** The items that are no property of another. */
  tops: Thing[];
  /** Has the properties that are inside no item. Sites mean them to be the page's. */
  loose: Thing;
}

export function thingsOfMicrodata(microdata: Microdata): MicrodataThings {
  const things = new Map(microdata.items.map((item) => [item, emptyThing(item)]));
  const values = new Map<Property, Literal | Thing>();
  const owned = new Set<Literal | Thing>();
  const add = (thing: Thing, property: Property) => {
    const { element, item, names } = property;
    const value =
      values.get(property) ??
      (item && things.get(item)) ??
      new Literal(() => textOfValue(element), element);
    values.set(property, value);
    for (const name of names) thing.add(name, value);
    return value;
  };

  let borrowed = 0;
  for (const [item, thing] of things) {
    const properties = borrowed < MAX_BORROWED_LENGTH ? microdata.propertiesOf(item) : item.own;
    for (const property of properties) {
      owned.add(add(thing, property));
      if (hasAttribute(item.element, 'itemref')) borrowed += property.names.join().length;
    }
  }
  const loose = new Thing();
  for (const property of microdata.loose) if (!values.has(property)) add(loose, property);
  return { tops: [...things.values()].filter((thing) => !owned.has(thing)), loose };
}

function emptyThing({ element }: Item): Thing {
  const thing = new Thing(attribute(element, 'itemid'), element);
  for (const type of splitOnWhitespace(attribute(element, 'itemtype') ?? '')) thing.addType(type);
  return thing;
}

/** Search engines take `content` and `datetime` from any element, so sites put them anywhere. */
function textOfValue(element: Element): string {
  const names = ['content', valueAttribute(element), 'datetime'];
  if (element.tagName === 'abbr') names.push('title');
  for (const name of names) {
    const value = name && attribute(element, name);
    if (value) return tidy(value);
  }
  return shortText(element);
}
