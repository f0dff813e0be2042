import type { Element } from '@x/html-ast';
import { attribute, isHtml } from '@x/html-core/nodes';
import { cleanUrl } from '@x/html-core/url-syntax';
import { type Construct, inMark } from '../walker.js';
import type { Mark } from '../writing/marks.js';
import { ACTIVE_SCHEME, destination } from './address.js';
import { plain } from './flow.js';

/** What every renderer reads alike between angle brackets. https://spec.commonmark.org/0.31.2/#autolinks */
const AUTOLINK = /^(?:https?|ftp|mailto):[^\0- <>\\|;`$\x7f]+$/;
const EMAIL = /^\w[\w.+-]*@(?:[a-z\d]{1,31}(?:-[a-z\d]{1,31})?(?:\.(?!$)|$))+$/i;

export const link: Construct = (element, box, context, walker) => {
  const href = attribute(element, 'href');
  const address = href === null ? null : cleanUrl(href);
  if (address === null || ACTIVE_SCHEME.test(address)) return plain(element, box, context, walker);
  const title = attribute(element, 'title');
  const close = destination(address, title);
  if (isEmptyParagraph(element) && !context.marks.some((mark) => mark.link)) {
    return context.line.labelled('[', '', close, context.marks);
  }
  const whole = title ? null : (text: string) => autolink(text, address);
  const mark: Mark = { open: '[', close, tagName: null, whole, link: { uses: 0 } };
  plain(element, box, inMark(context, mark), walker);
};

/** Most links without text are icons, and are left out. This one is all that its paragraph says. */
function isEmptyParagraph({ children, parent, attributes }: Element): boolean {
  if (children.length > 0 || !isHtml(parent, 'p') || parent?.children.length !== 1) return false;
  return attributes.every(({ name }) => name === 'href' || name === 'title');
}

function autolink(text: string, address: string): string | null {
  if (text === address) return AUTOLINK.test(text) ? `<${text}>` : null;
  return text.includes('@') && address === `mailto:${text}` && EMAIL.test(text)
    ? `<${text}>`
    : null;
}
