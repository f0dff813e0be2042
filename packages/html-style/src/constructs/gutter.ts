// The line numbers that highlighters put beside code.
import { attribute, type Element, isElement, isHtml } from '@x/html-core/nodes';

const GUTTER_CLASS = /line-?_?n(?:o|um)|gutter|\b(?:lnt?|lntd|blob-num|ln-numbers|nums)\b/i;

/** A gutter has little markup in it, and the bound keeps deep nests from being searched often. */
const DEEPEST = 6;

/** Whether an element in a code block holds line numbers, going by its class and its text. */
export function isGutter(element: Element): boolean {
  const isFirstCell = element.tagName === 'td' && isBesideCode(element);
  if (!isFirstCell && !hasGutterClass(element)) return isStyledNumber(element);
  const text = textOf(element);
  // The same names are given to whole lines, and a line of code can be a number.
  const isWholeLine = element.tagName === 'code' || (!isFirstCell && /^ *\d+\n$/.test(text ?? ''));
  return text !== null && !isWholeLine;
}

/** Without a style sheet, a number is set off from its line by a style that no token has. */
function isStyledNumber(element: Element): boolean {
  const [only, second] = element.children;
  if (element.tagName !== 'span' || second || only?.type !== 'text') return false;
  if (!/^ *\d+ *$/.test(only.text) || element.parent?.children.at(-1) === element) return false;
  const names = `${attribute(element, 'style')} ${attribute(element, 'class')}`;
  return /user-select: ?none|\bselect-none|padding-right/.test(names);
}

function hasGutterClass(element: Element): boolean {
  return GUTTER_CLASS.test(attribute(element, 'class') ?? '');
}

/** Whether a cell is marked as a gutter or holds a `<pre>`, and the one other cell is code. */
export function isBesideCode(cell: Element): boolean {
  const siblings = cell.parent?.children ?? [];
  if (siblings.length > 5) return false;
  const [first, code, third] = siblings.filter(isElement);
  if (first !== cell || !code || third || !isHtml(cell, 'td') || textOf(cell) === null)
    return false;
  if (!hasGutterClass(cell) && !holdsPre(cell)) return false;
  return holdsPre(code) || /code|content/i.test(attribute(code, 'class') ?? '');
}

function holdsPre({ children }: Element): boolean {
  return children.some(
    (child) =>
      isHtml(child, 'pre') ||
      (isElement(child) && child.children.some((inner) => isHtml(inner, 'pre'))),
  );
}

/** The text of an element if that is only numbers and what parts them, and otherwise null. */
function textOf(element: Element, depth = 0): string | null {
  if (depth > DEEPEST) return null;
  let text = '';
  for (const child of element.children) {
    const part = isElement(child) ? textOf(child, depth + 1) : child.type === 'text' && child.text;
    if (part === null || (part && /[^\d\s.:|]/.test(part))) return null;
    text += part || '';
  }
  return text;
}
