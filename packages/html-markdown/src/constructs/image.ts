import type { Element } from '@x/html-ast';
import { attribute, isHtml, parentElement } from '@x/html-core/nodes';
import { lazyUrlPlace } from '@x/html-core/url-places';
import { cleanUrl, urlsIn } from '@x/html-core/url-syntax';
import type { Construct, Context } from '../walker.js';
import { collapseSpaces } from '../writing/inline.js';
import { ACTIVE_SCHEME, destination } from './destination.js';

const MOST_SOURCES = 20;

export const image: Construct = (element, box, context, walker) => {
  if (box.visibility !== 'visible') return;
  const alt = collapseSpaces(attribute(element, 'alt') ?? '').trim();
  const url = walker.settings.images === 'alt' ? '' : urlOf(element);
  const isKeptData = walker.settings.dataImages && /^data:image\//i.test(url);
  const isText = url === '' || (ACTIVE_SCHEME.test(url) && !isKeptData);
  // An image that a script loads often has a twin for browsers without scripts.
  const key = isText ? alt : url;
  if (isHtml(element.parent, 'noscript') && key === walker.lastImage) return;
  walker.lastImage = key;
  if (isText) return writeInPlace(alt, context);
  const close = destination(walker.settings.urlFor(url), attribute(element, 'title'));
  context.line.labelled('![', alt, close, context.marks);
};

/** The construct of an icon that has a label. */
export function icon(label: string): Construct {
  return (_element, box, context) => {
    if (box.visibility === 'visible') writeInPlace(label, context);
  };
}

function writeInPlace(text: string, { line, marks }: Context): void {
  line.endWord();
  line.text(text, marks);
  line.endWord();
}

function urlOf(image: Element): string {
  const own = sourceOf(image);
  if (own !== '' && !ACTIVE_SCHEME.test(own)) return own;
  const picture = parentElement(image);
  const first =
    picture && isHtml(picture, 'picture') ? picture.children.slice(0, MOST_SOURCES) : [];
  const sources = first.filter((child): child is Element => isHtml(child, 'source'));
  return (
    sources.map((source) => sourceOf(source)).find((url) => url && !ACTIVE_SCHEME.test(url)) ?? own
  );
}

/** What an element shows. Where a script is to load that, `src` is only a placeholder. */
export function sourceOf(element: Element, holder = 'src'): string {
  let source = '';
  let candidates = '';
  for (const { name, value } of element.attributes) {
    if (name === holder) source = cleanUrl(value);
    if (name === 'data-poster') continue;
    const syntax = name === 'srcset' ? name : lazyUrlPlace(element, name)?.syntax;
    if (syntax === 'srcset' && !ACTIVE_SCHEME.test(value)) candidates ||= value;
    // Such an attribute may as well hold a flag or a number.
    if (syntax === 'url' && /[./]/.test(value) && !ACTIVE_SCHEME.test(value))
      return cleanUrl(value);
  }
  if (source !== '' && !ACTIVE_SCHEME.test(source)) return source;
  const [first] = urlsIn(candidates, 'srcset');
  return first ? cleanUrl(candidates.slice(first.start, first.end)) : source;
}
