// Markdown cannot embed a page, a film or a sound, so each becomes a link.
import type { Element } from '@x/html-ast';
import { attribute, childNamed } from '@x/html-core/nodes';
import { type Construct, inMark } from '../walker.js';
import { ACTIVE_SCHEME } from './destination.js';
import { plain } from './flow.js';
import { sourceOf } from './image.js';
import { linkTo } from './link.js';

export const embed: Construct = (element, box, context, walker) => {
  const url = urlOf(element);
  const isShown = box.visibility === 'visible' && !isPixel(element);
  if (isShown && url !== '' && !ACTIVE_SCHEME.test(url) && !/^(?:about|blob):/i.test(url)) {
    const title = attribute(element, 'title')?.trim() || attribute(element, 'aria-label')?.trim();
    const { line, marks } = context;
    line.space(marks);
    if (walker.settings.links === 'text') line.text(title ?? '', marks);
    else line.text(title || url, inMark(context, linkTo(walker.settings.urlFor(url), null)).marks);
    line.space(marks);
  }
  plain(element, box, context, walker);
};

function urlOf(element: Element): string {
  const source = childNamed(element, 'source');
  return (
    sourceOf(element, element.tagName === 'object' ? 'data' : 'src') ||
    (source ? sourceOf(source) : '')
  );
}

/** A frame that is too small to see counts visitors, or carries messages. */
function isPixel(element: Element): boolean {
  const sizes = `;width:${attribute(element, 'width')};height:${attribute(element, 'height')};`;
  const style = attribute(element, 'style') ?? '';
  return /(?:^|[\s;])(?:width|height): ?[0-2](?:px)? ?(?:[;!]|$)/.test(sizes + style);
}
