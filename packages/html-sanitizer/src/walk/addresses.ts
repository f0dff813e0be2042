// Whether the addresses in a value have schemes that a policy allows.
import type { Element } from '@x/html-ast';
import { lazyUrlPlace, type UrlPlace, urlPlace } from '@x/html-core/url-places';
import { cleanUrl, urlsIn } from '@x/html-core/url-syntax';
import { hidesUrl, urlsInCss } from '@x/html-style/css';
import type { Settings } from '../policy/config.js';
import { ONLY_SHOWN } from '../policy/powers.js';

/** Why something cannot stay, though the policy's lists allow it. */
export type Objection = 'unsafe' | 'address' | null;

export const STYLE_SHEET: UrlPlace = { kind: 'image', syntax: 'css' };

/**
 * The URL parser skips controls and spaces at the start, and tabs and newlines anywhere.
 * https://url.spec.whatwg.org/#scheme-start-state
 */
const SCHEME = /^[\0- ]*([a-z][a-z\d+.\t\n\r-]*):/i;

const RASTER_IMAGE = /^data:image\/(?:a?png|avif|bmp|gif|jpe?g|jxl|webp|x-icon)[;,]/i;

/** What addresses an attribute holds, or null if none. */
export function placeOf(element: Element, name: string): UrlPlace | null {
  // The standard lets `xlink:href` make a link of any MathML element.
  if (name === 'xlink:href' && element.namespace === 'math') return urlPlace(element, 'href');
  return urlPlace(element, name) ?? lazyUrlPlace(element, name);
}

export function objectionToAddresses(
  value: string,
  place: UrlPlace,
  settings: Settings,
): Objection {
  if (place.syntax === 'url') return objectionToAddress(value, place, settings);
  if (place.syntax === 'css' && hidesUrl(value)) return 'address';
  const addresses =
    place.syntax === 'css'
      ? Array.from(urlsInCss(value), ({ url }) => url).filter((url) => !url.startsWith('#'))
      : Array.from(urlsIn(value, place.syntax), ({ start, end }) => value.slice(start, end));
  for (const address of addresses) {
    const objection = objectionToAddress(address, place, settings);
    if (objection !== null) return objection;
  }
  return null;
}

function objectionToAddress(address: string, { kind }: UrlPlace, settings: Settings): Objection {
  const { schemes, dataImages } = settings;
  const written = address.startsWith('https:') ? 'https' : SCHEME.exec(address)?.[1];
  const mustBeAttached = kind === 'image' && settings.remoteImages === false;
  if (written === undefined) return mustBeAttached ? 'address' : null;
  // Most are written plainly, and need no cleaning.
  const isPlain = written === 'https' || written === 'http';
  const scheme = isPlain ? written : cleanUrl(written).toLowerCase();
  if (scheme === 'javascript') return 'unsafe';
  if (mustBeAttached && scheme !== 'cid' && scheme !== 'data') return 'address';
  if (scheme === 'data' && dataImages !== undefined) {
    return dataImages && kind === 'image' && RASTER_IMAGE.test(cleanUrl(address))
      ? null
      : 'address';
  }
  if (schemes !== undefined) return schemes.has(scheme) ? null : 'address';
  const isPowerful = scheme === 'data' && !ONLY_SHOWN.includes(kind);
  return isPowerful && settings.extends !== 'standard' ? 'address' : null;
}
