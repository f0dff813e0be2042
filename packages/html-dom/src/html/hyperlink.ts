// https://html.spec.whatwg.org/#htmlhyperlinkelementutils
import type * as tree from '@x/html-ast';
import { read, write } from '../algorithms/attributes.js';
import { parseUrl } from '../view/home.js';
import { type ElementView, homeOf, View } from '../view/view.js';

const PARTS = [
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
] as const;

/** The parts of the URL of an `<a>` or an `<area>`. */
export class Hyperlink extends View<tree.Element> {
  get origin(): string {
    return urlOf(this)?.origin ?? '';
  }

  override toString(): string {
    return urlOf(this)?.href ?? read(this, 'href') ?? '';
  }
}

for (const part of PARTS) {
  Object.defineProperty(Hyperlink.prototype, part, {
    configurable: true,
    get(this: ElementView) {
      return urlOf(this)?.[part] ?? (part === 'protocol' ? ':' : '');
    },
    set(this: ElementView, value: string) {
      const url = urlOf(this);
      if (url === null) return;
      url[part] = value;
      write(this, 'href', url.href);
    },
  });
}

function urlOf(element: ElementView): URL | null {
  const href = read(element, 'href');
  return href === null ? null : parseUrl(href, homeOf(element).baseUrl);
}
