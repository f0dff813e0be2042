// The one fast path past the recognizers that go by attributes. Most elements have none that could matter.
import type { Element } from '@x/html-core/nodes';

/** A part of every class that one of them looks for. A name that is added there has to be found here. */
const CLASS =
  /math|katex|mjx|note|admonition|callout|alert|aside|notice|hint|\btip|important|warning|caution|danger|custom-block|blockquote-tag|macro|tab(?:s|-?list|-?set|-?bar|-?nav|bed)|code|highlight|fragment|listing|cm-content|whitespace-pre|lang|header|toolbar|margin-toggle|line-num|prompt-/i;

const ROLE = /^(?:img|note|tablist|doc-.*)$/;
const DATA = /^data-(?:(?:la)?tex|formula|math|equation|callout(?:-type)?)$/;

/** False for an element that is surely no callout, formula, icon, sidenote, listing or list of tabs. */
export function mayBeConstruct({ tagName, attributes }: Element): boolean {
  for (const { name, value } of attributes) {
    if (name === 'class') {
      if (tagName === 'details' || CLASS.test(value)) return true;
    } else if (name === 'style') {
      if (/white-space/i.test(value)) return true;
    } else if (name === 'role') {
      if (ROLE.test(value)) return true;
    } else if (name === 'title' || name === 'aria-label') {
      if (tagName === 'i' || tagName === 'span' || tagName.endsWith('-icon')) return true;
    } else if (name.startsWith('data-') && DATA.test(name)) {
      return true;
    }
  }
  return false;
}
