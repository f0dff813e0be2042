// Listings that are no `<pre>`, and lines that only a style sheet breaks.
import { attribute, type Element, hasAttribute, isHtml, parentElement } from '@x/html-core/nodes';
import type { Box } from '../screen/types.js';
import { classOf, elementBeside, findNear, isAlone, leadingElement, positionOf } from './nearby.js';

const LINE =
  /(?:^|\s)(?:(?:code|token|ec|cm|view|highlight|hljs|giallo|grvsc|ltx_listing)[_-]*)?line(?:\s|$)/i;
const CODE_CLASS =
  /(?:^|[\s_-])(?:code(?:block)?|highlight|fragment|programlisting|cm-content)(?![a-z])/i;
const MONOSPACE = /mono|courier|consol|menlo|monaco/i;
/** Prose has `pre-wrap`, which lets its lines wrap. */
const UNWRAPPED = /white-space\s*:\s*pre\s*(?:[;!]|$)/i;

/** Whether a `<code>`, a `<div>` or the like is shown as a block of code. */
export function isCodeBlock(element: Element, box: Box): boolean {
  const classes = classOf(element);
  const keepsSpaces =
    box.whitespace === 'preserve' || /(?:^|\s)whitespace-pre(?:\s|$)/.test(classes);
  if (isHtml(element, 'code')) {
    if (keepsSpaces && box.display === 'block') return true;
    const isNamed =
      /(?:^|\s)(?:language-|hljs)/.test(classes) &&
      isAlone(element) &&
      !isHtml(element.parent, 'p');
    return ((keepsSpaces || isNamed) && hasLines(element)) || startsWithLine(element);
  }
  if (box.display !== 'block' && !isAlone(element)) return false;
  const style = attribute(element, 'style') ?? '';
  const isForCode =
    CODE_CLASS.test(classes) || MONOSPACE.test(style) || /\bfont-mono\b/.test(classes);
  const setsSpaces = keepsSpaces && /white-?space/i.test(style + classes);
  const isCode = setsSpaces
    ? (isForCode || (UNWRAPPED.test(style) && !/pre-wrap/.test(style))) && hasLines(element)
    : (CODE_CLASS.test(classes) && startsWithLine(element)) ||
      (classes.includes('lstlisting') && findNear(element, isCodeLine) !== null);
  return isCode && !findNear(element, isNoPartOfCode);
}

/** Whether an element in a listing is a line of it, with or without a line end of its own. */
export function isCodeLine(element: Element): boolean {
  if (element.tagName === 'code') {
    const parent = parentElement(element);
    const first = parent && isHtml(parent, 'pre') ? leadingElement(parent) : null;
    // A checkbox may come first, to switch between two versions of the code.
    return isHtml(first && isHtml(first, 'input') ? elementBeside(first, 1) : first, 'code');
  }
  if (element.tagName === 'tr') return true;
  if (element.tagName !== 'span' && element.tagName !== 'div') return false;
  return hasAttribute(element, 'data-line') || LINE.test(classOf(element));
}

/** Whether a line comes directly after another, with no line end between them. */
export function followsCodeLine(line: Element): boolean {
  if (line.tagName === 'tr') return elementBeside(line, -1) !== null;
  const previous = line.parent?.children[positionOf(line) - 1];
  return previous?.type === 'element' && isCodeLine(previous);
}

function startsWithLine(element: Element): boolean {
  const first = leadingElement(element);
  return first !== null && isCodeLine(first);
}

function hasLines(element: Element): boolean {
  const isBreak = (inner: Element) =>
    isHtml(inner, 'br') || isHtml(inner, 'div') || hasLineEnd(inner);
  return hasLineEnd(element) || findNear(element, isBreak) !== null;
}

/** Line ends around a lone text are only the layout of the source. */
function hasLineEnd({ children }: Element): boolean {
  return children.some(
    (child) =>
      child.type === 'text' &&
      (children.length > 1 ? child.text : child.text.trim()).includes('\n'),
  );
}

function isNoPartOfCode(element: Element): boolean {
  return /^(?:pre|h[1-6]|img|ul|table)$/.test(element.tagName);
}
