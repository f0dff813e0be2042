import type { Element } from '@x/html-ast';
import { isHtml, TABLE_STRUCTURE } from '../elements.js';

export function lowerCase(name: string): string {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** https://html.spec.whatwg.org/#syntax-attribute-name */
export function isAttributeName(name: string): boolean {
  return /^[^\p{Cc} "'/<=>]+$/u.test(name);
}

/**
 * Three attributes steer the parser. If giving one of them this value (null for none) would move
 * the element or its content, says why.
 */
export function parserObjection(
  element: Element,
  key: string,
  value: string | null,
): string | null {
  const { tagName, namespace, parent } = element;
  if (key === 'type' && isHtml(element, 'input') && isHtml(parent, TABLE_STRUCTURE)) {
    if (lowerCase(value ?? '') === 'hidden') return null;
    return 'only a hidden <input> can stand between the parts of a table';
  }
  if (tagName === 'font' && namespace !== 'html' && value !== null) {
    return /^(?:color|face|size)$/.test(key) ? `<font ${key}> would end the <${namespace}>` : null;
  }
  if (key === 'encoding' && tagName === 'annotation-xml' && namespace === 'math') {
    const before = element.attributes.find(({ name }) => name === key)?.value ?? null;
    const hasElements = element.children.some(({ type }) => type === 'element');
    if (hasElements && meansHtml(before) !== meansHtml(value)) {
      return 'the encoding of <annotation-xml> decides whether its content is read as HTML';
    }
  }
  return null;
}

function meansHtml(encoding: string | null): boolean {
  return /^(?:text\/html|application\/xhtml\+xml)$/i.test(encoding ?? '');
}
