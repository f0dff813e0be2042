import type { Element } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute, keyword } from '@x/html-core/nodes';
import type { Settings } from '../policy/config.js';

/**
 * The URL of a frame that a policy allows, or null. It is written anew, because a page on https
 * would take `https:video.example` for a path of its own.
 */
export function allowedFrameUrl(frame: Element, { frames }: Settings): string | null {
  const source = attribute(frame, 'src') ?? '';
  if (!URL.canParse(source)) return null;
  const { protocol, username, password, host, href } = new URL(source);
  return protocol === 'https:' && username + password === '' && frames?.has(host) ? href : null;
}

/** The attributes to force on a frame. One that has a sandbox already gains no right. */
export function withOwnSandbox(
  frame: Element,
  forced: ReadonlyMap<string, string>,
): ReadonlyMap<string, string> {
  const own = keyword(frame, 'sandbox');
  if (own === null) return forced;
  const asked = splitOnWhitespace(own);
  const allowed = splitOnWhitespace(forced.get('sandbox')?.toLowerCase() ?? '');
  return new Map(forced).set('sandbox', allowed.filter((right) => asked.includes(right)).join(' '));
}
