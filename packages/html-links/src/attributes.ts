// Which attributes hold URLs, in what syntax, and what for.
import { type Attribute, type Element, getAttribute } from '@x/html-ast';
import { inlineCss } from './syntax/css.js';
import type { Part, Syntax } from './syntax/part.js';
import { oneUrl, urlList } from './syntax/plain.js';
import { refresh } from './syntax/refresh.js';
import { srcset } from './syntax/srcset.js';
import type { LinkKind } from './types.js';

type Reader = (value: string, element: Element) => Part[];

/** Attribute names, element names or `*`, and how to read the value. */
type Rule = [attributes: string, elements: string, read: Reader];

function as(kind: LinkKind, syntax: Syntax = oneUrl): Reader {
  return (value) => syntax(value, kind);
}

function htmlRules(): Rule[] {
  return [
    ['href', 'a area', as('navigation')],
    ['href', 'link', (value, link) => oneUrl(value, kindOfLink(link))],
    ['src', 'img input', as('image')],
    ['src', 'audio video source track', as('media')],
    ['src', 'script', as('script')],
    ['src', 'iframe frame', as('frame')],
    ['src', 'embed', as('object')],
    ['data', 'object', as('object')],
    ['srcset', 'img source', as('image', srcset)],
    ['imagesrcset', 'link', as('image', srcset)],
    ['poster', 'video', as('image')],
    ['action', 'form', as('form')],
    ['formaction', 'button input', as('form')],
    ['ping', 'a area', as('ping', urlList)],
    ['cite', 'blockquote q del ins', as('citation')],
    ['content', 'meta', readMeta],
    ['itemid', '*', as('metadata')],
    ['style', '*', as('image', inlineCss)],
    // Obsolete, but still in many pages.
    ['background', 'body table thead tbody tfoot tr td th col colgroup', as('image')],
    ['lowsrc', 'img', as('image')],
    ['longdesc', 'img iframe frame', as('navigation')],
    ['codebase', 'object applet', as('object')],
    ['manifest', 'html', as('resource')],
    ['profile', 'head', as('metadata', urlList)],
  ];
}

function svgRules(): Rule[] {
  const href = 'href xlink:href';
  const painting = 'fill stroke filter mask clip-path marker-start marker-mid marker-end';
  return [
    [href, 'a', as('navigation')],
    [href, 'image feImage use', as('image')],
    [href, 'script', as('script')],
    [href, 'linearGradient radialGradient pattern filter textPath mpath', as('resource')],
    [href, 'animate animateMotion animateTransform set cursor tref font-face-uri', as('resource')],
    ['ping', 'a', as('ping', urlList)],
    [`style cursor ${painting}`, '*', as('image', inlineCss)],
  ];
}

function mathRules(): Rule[] {
  return [
    ['href', '*', as('navigation')],
    ['style', '*', as('image', inlineCss)],
  ];
}

/** By attribute first, since one look-up then rules out most attributes of a page. */
function index(rules: Rule[]): Map<string, Map<string, Reader>> {
  const byAttribute = new Map<string, Map<string, Reader>>();
  for (const [attributes, elements, read] of rules) {
    for (const attribute of attributes.split(' ')) {
      const byElement = byAttribute.get(attribute) ?? new Map<string, Reader>();
      for (const element of elements.split(' ')) byElement.set(element, read);
      byAttribute.set(attribute, byElement);
    }
  }
  return byAttribute;
}

const READERS = {
  html: /* @__PURE__ */ index(/* @__PURE__ */ htmlRules()),
  svg: /* @__PURE__ */ index(/* @__PURE__ */ svgRules()),
  math: /* @__PURE__ */ index(/* @__PURE__ */ mathRules()),
};

/** The URLs in an attribute, or null if it is not one that holds any. */
export function readAttribute(element: Element, { name, value }: Attribute): Part[] | null {
  const byElement = READERS[element.namespace].get(name);
  if (byElement === undefined) return null;
  return (byElement.get(element.tagName) ?? byElement.get('*'))?.(value, element) ?? null;
}

function keyword(element: Element, name: string): string {
  return getAttribute(element, name)?.toLowerCase() ?? '';
}

function kindOfLink(link: Element): LinkKind {
  const relations = keyword(link, 'rel').split(/[\t\n\f\r ]+/);
  const has = (pattern: RegExp) => relations.some((relation) => pattern.test(relation));
  if (has(/^stylesheet$/)) return 'stylesheet';
  if (has(/^(?:icon|mask-icon|image_src|apple-touch-.*)$/)) return 'image';
  if (has(/^modulepreload$/)) return kindOfDestination(keyword(link, 'as') || 'script');
  if (has(/^(?:preload|prefetch)$/)) return kindOfDestination(keyword(link, 'as'));
  if (has(/^(?:manifest|preconnect|dns-prefetch|prerender|compression-dictionary)$/)) {
    return 'resource';
  }
  return 'metadata';
}

function kindOfDestination(destination: string): LinkKind {
  switch (destination) {
    case 'image':
    case 'font':
    case 'script':
      return destination;
    case 'style':
      return 'stylesheet';
    case 'audio':
    case 'video':
    case 'track':
      return 'media';
    default:
      return 'resource';
  }
}

function readMeta(content: string, meta: Element): Part[] {
  if (keyword(meta, 'http-equiv') === 'refresh') return refresh(content, 'navigation');
  // Open Graph asks for `property` and Twitter for `name`, and pages use either for both.
  const kind = kindOfProperty(keyword(meta, 'property')) ?? kindOfProperty(keyword(meta, 'name'));
  return kind === null ? [] : oneUrl(content, kind);
}

function kindOfProperty(name: string): LinkKind | null {
  if (/^(?:og|twitter):url$/.test(name)) return 'metadata';
  if (/^(?:og:image(?::url|:secure_url)?|twitter:image(?::src)?)$/.test(name)) return 'image';
  if (/^(?:og:(?:video|audio)(?::url|:secure_url)?|twitter:player(?::stream)?)$/.test(name)) {
    return 'media';
  }
  return null;
}
