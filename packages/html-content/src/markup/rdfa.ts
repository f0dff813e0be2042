// RDFa as things: the part of it that sites use for schema.org and GoodRelations. https://www.w3.org/TR/rdfa-lite/
import { type Document, type Element, type Fragment, visit } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute } from '@x/html-core/nodes';
import { shortText, tidy } from './strings.js';
import { Literal, Thing } from './thing.js';

/** Real elements have one or two. */
const MAX_NAMES = 8;

const VALUE_ATTRIBUTES = ['content', 'datetime', 'resource', 'href', 'src'];

interface Scope {
  element: Element;
  thing: Thing;
  /** The properties of `thing` that wait for a value further in, as `rel` without a URL does. */
  waiting: string[];
}

/** The things that are no property of another. */
export function thingsOfRdfa(root: Document | Fragment): Thing[] {
  const tops: Thing[] = [];
  const scopes: Scope[] = [];
  const enter = (element: Element) => {
    const outer = scopes.at(-1);
    const types = namesIn(element, 'typeof');
    if (!outer && types.length === 0) return;
    const properties = namesIn(element, 'property');
    const relations = element.tagName === 'a' ? [] : namesIn(element, 'rel');
    if (attribute(element, 'typeof') !== null) {
      const thing = new Thing(attribute(element, 'resource'), element);
      for (const type of types) thing.addType(type);
      const names = [...properties, ...relations, ...(outer?.waiting ?? [])];
      if (!outer || names.length === 0) tops.push(thing);
      for (const name of names) outer?.thing.add(name, thing);
      scopes.push({ element, thing, waiting: [] });
    } else if (outer) {
      const stated = VALUE_ATTRIBUTES.map((name) => attribute(element, name)).find(Boolean);
      const value = new Literal(() => (stated ? tidy(stated) : shortText(element)), element);
      for (const name of stated ? [...properties, ...relations] : properties)
        outer.thing.add(name, value);
      if (!stated && relations.length > 0)
        scopes.push({ element, thing: outer.thing, waiting: relations });
    }
  };
  visit(root, {
    enter: (node) => {
      if (node.type === 'element') enter(node);
    },
    leave: (node) => {
      if (scopes.at(-1)?.element === node) scopes.pop();
    },
  });
  return tops;
}

function namesIn(element: Element, name: string): string[] {
  const list = attribute(element, name);
  return list ? splitOnWhitespace(list).slice(0, MAX_NAMES) : [];
}
