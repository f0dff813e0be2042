import { asciiLowerCase } from '../ascii.js';
import type { Attribute, Element } from './types.js';

/** The value of an attribute, or null. On HTML elements the name may be in any letter case. */
export function getAttribute(element: Element, name: string): string | null {
  return findAttribute(element, name)?.value ?? null;
}

/** Sets an attribute. A new one goes last. */
export function setAttribute(element: Element, name: string, value: string): void {
  if (typeof value !== 'string') throw new TypeError('An attribute value must be a string.');
  const existing = findAttribute(element, name);
  if (existing !== undefined) {
    existing.value = value;
  } else if (/^[^\t\n\f\r \0/>=]+$/.test(name)) {
    element.attributes.push({ name: storedName(element, name), value });
  } else {
    throw new TypeError(`${JSON.stringify(name)} cannot be written as an attribute name.`);
  }
}

/** Removes an attribute, if the element has it. */
export function removeAttribute(element: Element, name: string): void {
  const existing = findAttribute(element, name);
  if (existing !== undefined) element.attributes.splice(element.attributes.indexOf(existing), 1);
}

function findAttribute(element: Element, name: string): Attribute | undefined {
  if (element?.type !== 'element' || typeof name !== 'string') {
    throw new TypeError('Expected an element and the name of an attribute.');
  }
  const wanted = storedName(element, name);
  return element.attributes.find((attribute) => attribute.name === wanted);
}

function storedName(element: Element, name: string): string {
  return element.namespace === 'html' ? asciiLowerCase(name) : name;
}
