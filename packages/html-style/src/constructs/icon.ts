// Icons that say something, such as the ticks in a table of prices.
import { words } from '@x/html-core/ascii';
import { HEADINGS } from '@x/html-core/elements';
import { attribute, type Element, htmlName, isElement, parentElement } from '@x/html-core/nodes';
import { findNear, shortText } from './nearby.js';

const DRAWN_BY_A_FONT = /* @__PURE__ */ words('i span');
const LONGEST_LABEL = 100;
const ANCESTORS_TO_TRY = 4;

/** The words that stand for an icon. Null for other elements, and where the text beside it says enough. */
export function iconLabelOf(element: Element): string | null {
  const { tagName } = element;
  const isImage = attribute(element, 'role') === 'img';
  const isNamedSo = tagName === 'svg' || DRAWN_BY_A_FONT.has(tagName) || tagName.endsWith('-icon');
  if (!(isNamedSo || isImage) || tagName === 'img') return null;
  const spoken = attribute(element, 'aria-label');
  const label = (spoken ?? attribute(element, 'title') ?? titleIn(element))?.trim();
  if (!label || label.length > LONGEST_LABEL || shortText(element) !== '') return null;
  if (tagName !== 'svg' && findNear(element, (inner) => inner.tagName === 'img')) return null;

  let outer = parentElement(element);
  if (outer && shortText(outer)?.includes(label)) return null;
  for (let tried = 0; outer && tried < ANCESTORS_TO_TRY; tried++, outer = parentElement(outer)) {
    const name = htmlName(outer);
    if (name === 'button' || attribute(outer, 'aria-hidden') === 'true') return null;
    const isCell = name === 'td' || name === 'th';
    if (isCell && shortText(outer) === '') return label;
    if ((name === 'a' || HEADINGS.has(name)) && shortText(outer) !== '') return null;
    if (isCell) break;
  }
  // A tooltip alone is often only the name of a drawing's file.
  const isSaid = isImage || (spoken !== null && tagName === 'svg');
  return isSaid && attribute(element, 'aria-hidden') !== 'true' ? label : null;
}

function titleIn({ tagName, children }: Element): string | undefined {
  if (tagName !== 'svg') return undefined;
  const [text] =
    children.filter(isElement).find((child) => child.tagName === 'title')?.children ?? [];
  return text?.type === 'text' ? text.text : undefined;
}
