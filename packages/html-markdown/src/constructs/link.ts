import type { Element } from '@x/html-ast';
import { find } from '@x/html-core/engine';
import { attribute, isHtml } from '@x/html-core/nodes';
import { cleanUrl } from '@x/html-core/url-syntax';
import { isPermalink, isSelfLink } from '@x/html-style/constructs';
import { type Construct, inMark } from '../walker.js';
import type { Mark } from '../writing/marks.js';
import { ACTIVE_SCHEME, destination } from './destination.js';
import { plain } from './flow.js';

/** What every renderer reads alike between angle brackets. https://spec.commonmark.org/0.31.2/#autolinks */
const AUTOLINK = /^(?:https?|ftp|mailto):[^\0- <>\\|;`$\x7f]+$/;
const EMAIL = /^\w[\w.+-]*@(?:[a-z\d]{1,31}(?:-[a-z\d]{1,31})?(?:\.(?!$)|$))+$/i;

export const link: Construct = (element, box, context, walker) => {
  const href = attribute(element, 'href');
  const url = href === null ? null : cleanUrl(href);
  if (url === null || ACTIVE_SCHEME.test(url)) return plain(element, box, context, walker);
  if (find(url, '#', 0) >= 0) {
    if (walker.footnotes.writeMark(element, box, context) || isPermalink(element)) return;
    if (isSelfLink(element)) return plain(element, box, context, walker);
  }
  if (walker.settings.links === 'text') return plain(element, box, context, walker);
  const mark = linkTo(walker.settings.urlFor(url), attribute(element, 'title'));
  if (isEmptyParagraph(element) && !context.marks.some(({ link }) => link)) {
    return context.line.labelled('[', '', mark.close, context.marks);
  }
  plain(element, box, inMark(context, mark), walker);
};

export function linkTo(url: string, title: string | null): Mark {
  const whole = title ? null : (text: string) => autolink(text, url);
  return { open: '[', close: destination(url, title), tagName: null, whole, link: { uses: 0 } };
}

/** Most links without text are icons, and are left out. This one is all that its paragraph says. */
function isEmptyParagraph({ children, parent, attributes }: Element): boolean {
  if (children.length > 0 || !isHtml(parent, 'p') || parent?.children.length !== 1) return false;
  return attributes.every(({ name }) => name === 'href' || name === 'title');
}

function autolink(text: string, url: string): string | null {
  if (text === url) return AUTOLINK.test(text) ? `<${text}>` : null;
  return find(text, '@', 0) >= 0 && url === `mailto:${text}` && EMAIL.test(text)
    ? `<${text}>`
    : null;
}
