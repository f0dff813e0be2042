// What no list of a policy can allow.
import type { Attribute, Element } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import type { Settings } from '../policy/config.js';
import { ANIMATING } from '../policy/standard.js';
import { type Objection, objectionToAddresses, placeOf, STYLE_SHEET } from './addresses.js';

/** The standard names `href` and `xlink:href`, but a page can give XLink any prefix. */
const UNSAFE_TO_ANIMATE = /^on|(?:^|:)href$/;

export function isEventHandler(name: string): boolean {
  return name.startsWith('on');
}

export function objectionTo(element: Element, attribute: Attribute, settings: Settings): Objection {
  const { name, value } = attribute;
  if (isEventHandler(name)) return 'unsafe';
  if (name === 'srcdoc' && isHtml(element, 'iframe')) return 'unsafe';
  if (name === 'attributeName' && ANIMATING.includes(element.tagName)) {
    return UNSAFE_TO_ANIMATE.test(value) ? 'unsafe' : null;
  }
  const place = placeOf(element, name);
  return place && objectionToAddresses(value, place, settings);
}

export function objectionToStyleSheet(css: string, settings: Settings): Objection {
  return objectionToAddresses(css, STYLE_SHEET, settings);
}
