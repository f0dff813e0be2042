import type { Element } from '@x/html-ast';
import { attribute, isHtml } from '@x/html-core/nodes';
import { lazyUrlPlace } from '@x/html-core/url-places';
import { cleanUrl, urlsIn } from '@x/html-core/url-syntax';
import type { Construct } from '../walker.js';
import { collapseSpaces } from '../writing/inline.js';
import { ACTIVE_SCHEME, destination } from './address.js';

export const image: Construct = (element, box, { line, marks }, walker) => {
  if (box.visibility !== 'visible') return;
  const alt = collapseSpaces(attribute(element, 'alt') ?? '').trim();
  const address = addressOf(element);
  const isKeptData = walker.settings.dataImages && /^data:image\//i.test(address);
  if (address === '' || (ACTIVE_SCHEME.test(address) && !isKeptData)) {
    line.endWord();
    line.text(alt, marks);
    line.endWord();
    return;
  }
  // An image that a script loads often has a twin for browsers without scripts.
  if (isHtml(element.parent, 'noscript') && address === walker.lastImage) return;
  walker.lastImage = address;
  line.labelled('![', alt, destination(address, attribute(element, 'title')), marks);
};

/** Where a script is to load the image, `src` is only a placeholder. */
function addressOf(element: Element): string {
  let source = '';
  let candidates = '';
  for (const { name, value } of element.attributes) {
    if (name === 'src') source = cleanUrl(value);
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
