// What the part of a URL after `#` has to name.
import { type Document, type Fragment, walk } from '@x/html-ast';
import { findAnchors } from '@x/html-links';
import { decode } from '@x/percent';

/** The routes of a script, an SVG view that is spelled out, and media fragments. */
const NAMES_NO_ELEMENT = /^(?:[/!]|svgView\(|xywh=|t=[\d,n])/;

/** What fragments can name in a file. */
export interface Anchors {
  names: ReadonlySet<string>;
  /** Whether it is an SVG file with several pictures, of which a fragment picks one. */
  isSprite: boolean;
}

/** An empty string if there is no element to look for. */
export function fragmentOf(url: string): string {
  const hash = url.indexOf('#');
  if (hash < 0) return '';
  // The rest is for the browser to find in the text. https://wicg.github.io/scroll-to-text-fragment/
  const fragment = url.slice(hash + 1).split(':~:')[0] as string;
  return NAMES_NO_ELEMENT.test(fragment) ? '' : fragment;
}

/** https://html.spec.whatwg.org/#select-the-indicated-part */
export function indicates(fragment: string, names: ReadonlySet<string>): boolean {
  const decoded = decode(fragment);
  return names.has(fragment) || names.has(decoded) || /^top$/i.test(decoded);
}

export function anchorsOfSvg(root: Document | Fragment): Anchors {
  const isSprite = Array.from(walk(root)).some((node) =>
    node.type === 'element'
      ? node.tagName === 'symbol' || node.tagName === 'view'
      : node.type === 'text' && node.text.includes(':target'),
  );
  return { names: findAnchors(root), isSprite };
}
