import type { Element } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { TABLE_STRUCTURE } from '@x/html-core/elements';
import { isElement, isHtml } from '@x/html-core/nodes';
import { annotatesHtml, isHtmlFont } from '@x/html-core/parsing';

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
    if (asciiLowerCase(value ?? '') === 'hidden') return null;
    return 'only a hidden <input> can stand between the parts of a table';
  }
  const changed = { attributes: value === null ? [] : [{ name: key, value }] };
  if (tagName === 'font' && namespace !== 'html' && isHtmlFont(changed)) {
    return `<font ${key}> would end the <${namespace}>`;
  }
  if (key === 'encoding' && tagName === 'annotation-xml' && namespace === 'math') {
    if (element.children.some(isElement) && annotatesHtml(element) !== annotatesHtml(changed)) {
      return 'the encoding of <annotation-xml> decides whether its content is read as HTML';
    }
  }
  return null;
}
