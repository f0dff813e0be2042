// The one fast path past the recognizers that go by attributes. Most elements have none that could matter.
import { words } from '@x/html-core/ascii';
import type { Element } from '@x/html-core/nodes';
import { isCodeHeader } from './language.js';

/** A part of every class that one of them looks for. A name that is added there has to be found here. */
const CLASS =
  /math|katex|mjx|note|admonition|callout|alert|aside|notice|hint|\btip|important|warning|caution|danger|custom-block|blockquote-tag|macro|tab(?:s|-?list|-?set|-?bar|-?nav|bed)|code|highlight|fragment|listing|cm-content|whitespace-pre|margin-toggle|prompt-/i;
/** Pages are full of these, and only those beside a listing matter. */
const BESIDE_CODE = /lang|header|toolbar|line-num/i;
/** Few classes have either. One search is quicker than two, and than looking up the last answer. */
const EITHER = /* @__PURE__ */ eitherOf(CLASS, BESIDE_CODE);

const ROLE = /^(?:img|note|tablist|doc-.*)$/;
const DATA = /* @__PURE__ */ words(
  'data-tex data-latex data-formula data-math data-equation data-callout data-callout-type',
);

/** False for an element that is surely no callout, formula, icon, sidenote, listing or list of tabs. */
export function mayBeConstruct(element: Element): boolean {
  const { tagName, attributes } = element;
  for (const { name, value } of attributes) {
    if (name === 'class') {
      if (tagName === 'li') continue;
      if (tagName === 'details') return true;
      if (EITHER.test(value) && (CLASS.test(value) || isCodeHeader(element))) return true;
    } else if (name === 'style') {
      if (/white-space/i.test(value)) return true;
    } else if (name === 'role') {
      if (ROLE.test(value)) return true;
    } else if (name === 'title' || name === 'aria-label') {
      if (tagName === 'i' || tagName === 'span' || tagName.endsWith('-icon')) return true;
    } else if (name !== 'id' && DATA.has(name)) {
      return true;
    }
  }
  return false;
}

function eitherOf(first: RegExp, second: RegExp): RegExp {
  return new RegExp(`${first.source}|${second.source}`, 'i');
}
