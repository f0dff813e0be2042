// The element that `contain` puts around the result. No list of properties could keep a wide table,
// a float or a tall letter inside, but a browser clips all that is in a box with paint containment.
// https://drafts.csswg.org/css-contain/#containment-paint
import type { Element } from '@x/html-ast';
import { attribute, isHtml } from '@x/html-core/nodes';

const STYLE = 'contain:paint;overflow:auto;max-height:100%';

export function boxed(html: string): string {
  return html === '' ? '' : `<div style="${STYLE}">${html}</div>`;
}

/** Whether it is the box of an earlier result, which needs no second one. */
export function isBox(element: Element): boolean {
  const isBare = element.attributes.length === 1 && isHtml(element, 'div');
  return isBare && attribute(element, 'style') === STYLE;
}
