import type { Element, ParentNode } from '@x/html-ast';
import { asciiLowerCase, words } from '@x/html-core/ascii';
import { attribute, htmlName, keyword } from '@x/html-core/nodes';
import { declaredLanguage, languageTest } from '@x/html-style/selectors';
import { textContent } from '../text/text-content.js';
import { bottomUp, inherited, once, type Test } from './query.js';
import { filterElements } from './search.js';

/** https://html.spec.whatwg.org/#pragma-set-default-language */
const defaultLanguage = once((root: ParentNode) => {
  if (root.type !== 'document') return '';
  const pragmas = filterElements(
    root,
    (element) =>
      htmlName(element) === 'meta' && keyword(element, 'http-equiv') === 'content-language',
  );
  return pragmas.map((meta) => attribute(meta, 'content')).findLast((it) => it !== null) ?? '';
});

/** `:lang(de-DE)` passes `de-DE`, `de-DE-1996` and `de-Latn-DE`. */
export function language(ranges: string[]): Test {
  const fits = languageTest(ranges);
  const byDefault = once((root: ParentNode, query) => fits(defaultLanguage(root, query)));
  return inherited((element, query) => {
    const tag = declaredLanguage(element);
    if (tag !== null) return fits(tag);
    return element.parent?.type === 'element' ? undefined : byDefault(query.root, query);
  }, false);
}

type Direction = 'ltr' | 'rtl';

// JavaScript cannot ask for a character's bidirectional class. These are the direction marks, the
// letters, and the blocks that Unicode keeps for scripts written from right to left.
const STRONG = /[\p{L}\u200e\u200f]/u;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = words('bdi script style textarea');

function directionOfText(text: string): Direction | null {
  const first = STRONG.exec(text)?.[0];
  if (first === undefined) return null;
  return RIGHT_TO_LEFT.test(first) ? 'rtl' : 'ltr';
}

function dirAttribute(element: Element): Direction | 'auto' | null {
  const dir = element.namespace === 'html' ? keyword(element, 'dir') : null;
  return dir === 'ltr' || dir === 'rtl' || dir === 'auto' ? dir : null;
}

const directionOfContents = bottomUp<Direction | null>(({ children }, ofChild) => {
  for (const child of children) {
    let found = child.type === 'text' ? directionOfText(child.text) : null;
    if (child.type === 'element' && !ISOLATED.has(htmlName(child)) && !dirAttribute(child)) {
      found = ofChild(child);
    }
    if (found) return found;
  }
  return null;
});

/** https://html.spec.whatwg.org/#the-directionality */
const directionality = inherited<Direction>((element, query) => {
  const name = htmlName(element);
  const dir = dirAttribute(element) ?? (name === 'bdi' ? 'auto' : null);
  if (dir === null)
    return name === 'input' && keyword(element, 'type') === 'tel' ? 'ltr' : undefined;
  if (dir !== 'auto') return dir;
  if (name === 'input') return directionOfText(attribute(element, 'value') ?? '') ?? 'ltr';
  if (name === 'textarea') return directionOfText(textContent(element)) ?? 'ltr';
  return directionOfContents(element, query) ?? 'ltr';
}, 'ltr');

/** `:dir(rtl)` */
export function direction(wanted: string): Test {
  const lowered = asciiLowerCase(wanted);
  return (element, query) => directionality(element, query) === lowered;
}
