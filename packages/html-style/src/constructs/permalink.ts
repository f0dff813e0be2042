// The links by which a heading, a term or a caption points to itself.
import { HEADINGS } from '@x/html-core/elements';
import { attribute, type Element, htmlName, isHtml, parentElement } from '@x/html-core/nodes';
import {
  classOf,
  elementBeside,
  findNear,
  fragmentOf,
  isForScreenReaders,
  shortText,
} from './nearby.js';

/** One sign, or only characters without width and those of icon fonts. */
const SIGN = /^(?:[#¶§∞⚓🔗⛓]|permalink|link|anchor)?[\p{Cf}\p{Co}\p{Variation_Selector} ]*$/iu;
const NAME = /header-?link|perma-?link|anchor|hash-?link|heading-?link|self-?link/i;
const ANCESTORS_TO_TRY = 3;

/** Whether an element is a `¶`, a `#` or an icon that links to the place where it is. */
export function isPermalink(element: Element): boolean {
  const fragment = isHtml(element, 'a') ? fragmentOf(element) : null;
  if (fragment === null) return false;
  const text = shortText(element, isForScreenReaders);
  if (text === null || !SIGN.test(text)) return false;
  const isNamed = NAME.test(classOf(element));
  const isWord = /\w/.test(text);
  if (isWord || findNear(element, (inner) => inner.tagName === 'img')) {
    // The whole of a heading may be the word "Link", or a picture.
    const heading = headingAround(element);
    return isNamed && heading !== null && shortText(heading, isForScreenReaders) !== text;
  }
  if (isNamed || pointsAround(element, fragment)) return true;
  const heading = headingAround(element);
  if (heading) return shortText(heading, isForScreenReaders) !== text;
  return [elementBeside(element, -1), elementBeside(element, 1)].some(
    (other) => other && attribute(other, 'id') === fragment,
  );
}

/** Whether a link has the words of a heading, and only leads to that heading. */
export function isSelfLink(link: Element): boolean {
  const fragment = fragmentOf(link);
  if (!fragment) return false;
  const inner = link.children.find((child): child is Element => isHtml(child, HEADINGS));
  if (inner) return attribute(inner, 'id') === fragment || attribute(link, 'id') === fragment;
  return headingAround(link) !== null && pointsAround(link, fragment);
}

function pointsAround(link: Element, fragment: string): boolean {
  let outer: Element | null = link;
  for (let tried = 0; outer && tried <= ANCESTORS_TO_TRY; tried++, outer = parentElement(outer)) {
    if ((attribute(outer, 'id') ?? attribute(outer, 'name')) === fragment) return true;
  }
  return false;
}

function headingAround(link: Element): Element | null {
  let outer = parentElement(link);
  for (let tried = 0; outer && tried < ANCESTORS_TO_TRY; tried++, outer = parentElement(outer)) {
    const name = htmlName(outer);
    if (HEADINGS.has(name) || name === 'dt') return outer;
  }
  return null;
}
