// Copies images, videos and the like, with the addresses that a script would have given them.
import { cloneNode, type Element, setAttribute, walk } from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { lazyUrlPlace } from '@x/html-core/url-places';
import { urlsIn } from '@x/html-core/url-syntax';

/** A `data:` image shorter than this only holds the place of another. */
const PLACEHOLDER_LENGTH = 400;

/** Null for what has nothing to show, such as a pixel that counts visitors. */
export function copyEmbed(element: Element): Element | null {
  const copy = cloneNode(element);
  for (const node of walk(copy)) if (node.type === 'element') load(node);
  if (copy.tagName !== 'img' && copy.tagName !== 'iframe') return copy;
  const wasLazy = sourceOf(copy) !== sourceOf(element);
  const isPixel = ['width', 'height'].some((name) =>
    /^[01](?:px)?$/.test(attribute(copy, name) ?? ''),
  );
  return sourceOf(copy) && (wasLazy || !isPixel) ? copy : null;
}

/** The address of an image, unless it has none yet. */
export function sourceOf(element: Element): string | null {
  const source = attribute(element, 'src')?.trim();
  if (!source || source === 'about:blank') return null;
  return source.startsWith('data:') && source.length < PLACEHOLDER_LENGTH ? null : source;
}

function load(element: Element): void {
  // In reverse, so that the first of two such attributes is the one that stays.
  for (const { name, value } of element.attributes.toReversed()) {
    const place = lazyUrlPlace(element, name);
    if (!place || /bg|background|^$/.test(name) || /^(?:true|false|\d?)$/.test(value.trim()))
      continue;
    if (place.syntax === 'srcset') setAttribute(element, 'srcset', value);
    else setAttribute(element, name === 'data-poster' ? 'poster' : 'src', value);
  }
  const candidates = attribute(element, 'srcset');
  if (element.tagName !== 'img' || !candidates || sourceOf(element)) return;
  const last = [...urlsIn(candidates, 'srcset')].at(-1);
  if (last) setAttribute(element, 'src', candidates.slice(last.start, last.end));
}
