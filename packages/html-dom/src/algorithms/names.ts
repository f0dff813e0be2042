// https://dom.spec.whatwg.org/#namespaces
import type * as tree from '@x/html-ast';
import { createElement, createFragment } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { NAMESPACES } from '@x/html-core/namespaces';
import { domError, nullableText } from './arguments.js';

export interface Name {
  namespace: string | null;
  prefix: string | null;
  localName: string;
}

const ELEMENT_NAME = /^(?:[A-Za-z][^\t\n\f\r \0/>]*|[:_\x80-\uffff][\w.:\x80-\uffff-]*)$/;
const ATTRIBUTE_NAME = /^[^\t\n\f\r \0/=>]+$/;
const PREFIX = /^[^\t\n\f\r \0/>]+$/;

const ELEMENT_NAMESPACES = ['html', 'svg', 'math'] as const;
const ATTRIBUTE_NAMESPACES = ['xlink', 'xml', 'xmlns'] as const;

/** Our tree has only the names that the parser gives. Those that only the DOM can make are here. */
const givenNames = new WeakMap<tree.Element | tree.Attribute, Name>();

export function qualified({ prefix, localName }: Name): string {
  return prefix === null ? localName : `${prefix}:${localName}`;
}

export function elementName(element: tree.Element): Name {
  const { namespace, tagName } = element;
  const given = givenNames.get(element);
  return given ?? { namespace: NAMESPACES[namespace], prefix: null, localName: detached(tagName) };
}

export function attributeName(attribute: tree.Attribute): Name {
  const { name, namespace } = attribute;
  const given = givenNames.get(attribute);
  if (given !== undefined) return given;
  if (namespace === undefined) return { namespace: null, prefix: null, localName: detached(name) };
  return split(NAMESPACES[namespace], name);
}

export function hasNamespace(attribute: tree.Attribute): boolean {
  return attribute.namespace !== undefined || givenNames.has(attribute);
}

export function copyName<Named extends tree.Element | tree.Attribute>(
  from: Named,
  to: Named,
): void {
  const given = givenNames.get(from);
  if (given !== undefined) givenNames.set(to, given);
}

export function newElement(name: Name): tree.Element {
  const known = ELEMENT_NAMESPACES.find((each) => NAMESPACES[each] === name.namespace);
  // To the other packages, MathML is the namespace in which a name has the least meaning.
  const element = createElement('x', {}, [], { namespace: known ?? 'math' });
  element.tagName = known ? name.localName : qualified(name);
  if (known === 'html' && name.localName === 'template') element.content = createFragment();
  if (!known || name.prefix !== null) givenNames.set(element, name);
  return element;
}

export function newAttribute(name: Name, value: string): tree.Attribute {
  if (name.namespace === null) return { name: name.localName, value };
  const namespace = ATTRIBUTE_NAMESPACES.find((each) => NAMESPACES[each] === name.namespace);
  // https://html.spec.whatwg.org/#attribute's-serialised-name
  const hasOwnPrefix = namespace && (namespace !== 'xmlns' || name.localName !== 'xmlns');
  const written = hasOwnPrefix ? `${namespace}:${name.localName}` : qualified(name);
  const attribute = namespace ? { name: written, value, namespace } : { name: written, value };
  givenNames.set(attribute, name);
  return attribute;
}

export function checkName(name: string, kind: 'element' | 'attribute'): string {
  if ((kind === 'element' ? ELEMENT_NAME : ATTRIBUTE_NAME).test(name)) return name;
  throw domError('InvalidCharacter', `${JSON.stringify(name)} is not a valid ${kind} name.`);
}

/** A namespace as an argument, where an empty string is none. */
export function namespaceFrom(value: unknown): string | null {
  return nullableText(value) || null;
}

/** https://dom.spec.whatwg.org/#validate-and-extract */
export function extractName(given: unknown, text: string, kind: 'element' | 'attribute'): Name {
  const name = split(namespaceFrom(given), text);
  const { namespace, prefix, localName } = name;
  if (prefix !== null && !PREFIX.test(prefix)) {
    throw domError('InvalidCharacter', `${JSON.stringify(prefix)} is not a valid prefix.`);
  }
  checkName(localName, kind);
  if (
    (prefix !== null && namespace === null) ||
    (prefix === 'xml' && namespace !== NAMESPACES.xml) ||
    ((prefix ?? localName) === 'xmlns') !== (namespace === NAMESPACES.xmlns)
  ) {
    throw domError('Namespace', `The name "${text}" cannot be in the namespace ${namespace}.`);
  }
  return name;
}

function split(namespace: string | null, name: string): Name {
  const colon = name.indexOf(':');
  const prefix = colon === -1 ? null : name.slice(0, colon);
  return { namespace, prefix, localName: name.slice(colon + 1) };
}
