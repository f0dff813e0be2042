// Copies images, videos, formulas and the like, with the URLs that a script would have given them.
import { cloneNode, createElement, type Element, setAttribute, walk } from '@x/html-ast';
import { attribute, childNamed } from '@x/html-core/nodes';
import { lazyUrlPlace } from '@x/html-core/url-places';
import { urlsIn } from '@x/html-core/url-syntax';
import { formulaOf } from '@x/html-style/constructs';

/** A `data:` image shorter than this only holds the place of another. */
const PLACEHOLDER_LENGTH = 400;

/** Null for what has nothing to show, such as a pixel that counts visitors. */
export function copyEmbed(element: Element): Element | null {
  if (element.tagName === 'script') return mathFor(element);
  // What is in an <object> is for browsers that cannot show it.
  const copy = element.tagName === 'object' ? emptyCopy(element) : cloneNode(element);
  for (const node of walk(copy)) if (node.type === 'element') load(node);
  if (copy.tagName === 'picture') takeSource(imageIn(copy), childNamed(copy, 'source'));
  if (copy.tagName === 'object') return attribute(copy, 'data') ? copy : null;
  if (!/^(?:img|iframe|embed)$/.test(copy.tagName)) return copy;
  const wasLazy = sourceOf(copy) !== sourceOf(element);
  const isPixel = ['width', 'height'].some((name) =>
    /^[01](?:px)?$/.test(attribute(copy, name) ?? ''),
  );
  return sourceOf(copy) && (wasLazy || !isPixel) ? copy : null;
}

/** Without its children. A spread would give it another shape than the parser's, which slows all readers. */
export function emptyCopy(element: Element): Element {
  const { start, end, tagName, namespace, origin, contentStart, contentEnd } = element;
  const attributes = element.attributes.map(({ name, value, namespace }) =>
    namespace ? { name, value, namespace } : { name, value },
  );
  return {
    type: 'element',
    parent: null,
    start,
    end,
    tagName,
    namespace,
    attributes,
    children: [],
    content: null,
    origin,
    contentStart,
    contentEnd,
  };
}

/** The element itself if it is an `<img>`, or that of a `<picture>`. */
export function imageIn(element: Element): Element | undefined {
  if (element.tagName === 'picture') return childNamed(element, 'img');
  return element.tagName === 'img' ? element : undefined;
}

/** The URL of an image, unless it has none yet. */
export function sourceOf(element: Element): string | null {
  const source = attribute(element, 'src')?.trim();
  if (!source || source === 'about:blank') return null;
  return source.startsWith('data:') && source.length < PLACEHOLDER_LENGTH ? null : source;
}

function load(element: Element): void {
  // In reverse, so that the first of two such attributes is the one that stays.
  for (const { name, value } of element.attributes.toReversed()) {
    const place = lazyUrlPlace(element, name);
    if (!place || /bg|background/.test(name) || /^(?:true|false|\d?)$/.test(value.trim())) continue;
    if (place.syntax === 'srcset') setAttribute(element, 'srcset', value);
    else setAttribute(element, name === 'data-poster' ? 'poster' : 'src', value);
  }
  if (element.tagName === 'img') takeSource(element, element);
}

/** Gives an image that has no URL the last one in a `srcset`. */
function takeSource(image: Element | undefined, holder: Element | undefined): void {
  if (!image || !holder || sourceOf(image)) return;
  const candidates = attribute(holder, 'srcset') ?? '';
  const last = [...urlsIn(candidates, 'srcset')].at(-1);
  if (last) setAttribute(image, 'src', candidates.slice(last.start, last.end));
}

/** MathML that carries the TeX of MathJax's `<script type="math/tex">`. */
function mathFor(script: Element): Element | null {
  const { tex, isDisplayed } = formulaOf(script) ?? {};
  if (!tex) return null;
  const part = (
    name: string,
    attributes: Record<string, string>,
    ...children: (Element | string)[]
  ) => createElement(name, attributes, children, { namespace: 'math' });
  const annotation = part('annotation', { encoding: 'application/x-tex' }, tex);
  const semantics = part('semantics', {}, part('mtext', {}, tex), annotation);
  const math = part('math', isDisplayed ? { display: 'block' } : {}, semantics);
  for (const node of walk(math)) Object.assign(node, { start: script.start, end: script.end });
  return math;
}
