import { asciiLowerCase } from '@x/html-core/ascii';
import { treeChanges } from '@x/html-core/changes';
import { detached } from '@x/html-core/engine';
import { checkElement, checkString } from '@x/html-core/guards';
import type { Attribute, Element } from '@x/html-core/nodes';
import { checkWritable } from '@x/html-core/read-only';
import { newAttribute } from './foreign-names.js';

/** The value of an attribute, or null. On HTML elements the name may be in any letter case. */
export function getAttribute(element: Element, name: string): string | null {
  const found = findAttribute(element, name);
  return found ? detached(found.value) : null;
}

/** Sets an attribute. A new one goes last. */
export function setAttribute(element: Element, name: string, value: string): void {
  const existing = findAttribute(element, name);
  checkString(value, 'value');
  checkWritable(element, 'page.setAttribute');
  treeChanges.count++;
  if (existing !== undefined) {
    existing.value = value;
  } else {
    checkAttributeName(name);
    element.attributes.push(newAttribute(storedName(element, name), value, element.namespace));
  }
}

/** Removes an attribute, if the element has it. */
export function removeAttribute(element: Element, name: string): void {
  const existing = findAttribute(element, name);
  checkWritable(element, 'page.removeAttribute');
  treeChanges.count++;
  if (existing !== undefined) element.attributes.splice(element.attributes.indexOf(existing), 1);
}

export function checkAttributeName(name: string): void {
  if (/^[^\t\n\f\r \0/>=]+$/.test(name)) return;
  throw new TypeError(`${JSON.stringify(name)} cannot be written as an attribute name.`);
}

function findAttribute(element: Element, name: string): Attribute | undefined {
  checkElement(element);
  checkString(name, 'name');
  const wanted = storedName(element, name);
  return element.attributes.find((attribute) => attribute.name === wanted);
}

function storedName(element: Element, name: string): string {
  return element.namespace === 'html' ? asciiLowerCase(name) : name;
}
