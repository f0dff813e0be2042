// What can redirect, restyle or post. `setHTML` keeps it unless told otherwise, and here a policy
// has to name it.
import { words } from '@x/html-core/ascii';
import type { UrlKind } from '@x/html-core/url-places';

/** In any namespace. A control needs no form of its own, where the page has one around it. */
export const POWERFUL_ELEMENTS = /* @__PURE__ */ words(
  'button form input link meta select style textarea',
);

export const POWERFUL_ATTRIBUTES = /* @__PURE__ */ words('form formaction ping style');

/** A `data:` URL of any other kind is a page or a style sheet of the author's own making. */
export const ONLY_SHOWN: readonly UrlKind[] = ['image', 'media', 'font'];
