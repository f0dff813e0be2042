// Which attributes hold URLs, in what syntax, and what for.
import { splitOnWhitespace } from './ascii.js';
import { attribute, type Element, keyword, parentElement } from './nodes.js';
import type { UrlSyntax } from './url-syntax.js';

/** What a URL is for. html-links offers the same as `LinkKind`. */
export type UrlKind =
  | ('navigation' | 'form' | 'ping' | 'citation' | 'metadata')
  | ('image' | 'media' | 'font' | 'script' | 'stylesheet' | 'frame' | 'object' | 'resource');

export interface UrlPlace {
  kind: UrlKind;
  syntax: UrlSyntax;
}

/** A place, or how to tell it from the rest of the element. */
type Answer = UrlPlace | ((element: Element, name: string) => UrlPlace | null);

/** Attribute names, element names or `*`, and what the value holds. */
type Rule = [attributes: string, elements: string, answer: Answer];

/** By attribute first, since one look-up then rules out most attributes of a page. */
type Index = Map<string, Map<string, Answer>>;

const PLACES = {
  html: /* @__PURE__ */ index(htmlRules),
  svg: /* @__PURE__ */ index(svgRules),
  math: /* @__PURE__ */ index(mathRules),
};
const LAZY_PLACES = /* @__PURE__ */ index(lazyRules);

/** What an attribute of this element holds, or null if that is no URL. */
export function urlPlace(element: Element, name: string): UrlPlace | null {
  return lookUp(PLACES[element.namespace], element, name);
}

/** The same for `data-src` and the like, in which a URL waits for a script to load it. */
export function lazyUrlPlace(element: Element, name: string): UrlPlace | null {
  return element.namespace === 'html' ? lookUp(LAZY_PLACES, element, name) : null;
}

function as(kind: UrlKind, syntax: UrlSyntax = 'url'): UrlPlace {
  return { kind, syntax };
}

function htmlRules(): Rule[] {
  const shapes = 'v:roundrect v:rect v:oval v:shape v:image';
  return [
    ['href', 'a area', as('navigation')],
    ['href', 'link', (link) => as(kindOfLink(link))],
    ['src', 'img input', as('image')],
    ['src', 'audio video source track', as('media')],
    ['src', 'script', as('script')],
    ['src', 'iframe frame', as('frame')],
    ['src', 'embed', as('object')],
    ['data', 'object', as('object')],
    ['srcset', 'img source', as('image', 'srcset')],
    ['imagesrcset', 'link', as('image', 'srcset')],
    ['poster', 'video', as('image')],
    ['action', 'form', as('form')],
    ['formaction', 'button input', as('form')],
    ['ping', 'a area', as('ping', 'list')],
    ['cite', 'blockquote q del ins', as('citation')],
    ['content', 'meta', placeOfMeta],
    ['itemid', '*', as('metadata')],
    ['style', '*', as('image', 'css')],
    // Obsolete, but still in many pages.
    ['background', 'body table thead tbody tfoot tr td th col colgroup', as('image')],
    ['lowsrc', 'img', as('image')],
    ['longdesc', 'img iframe frame', as('navigation')],
    ['codebase', 'object applet', as('object')],
    ['manifest', 'html', as('resource')],
    ['profile', 'head', as('metadata', 'list')],
    // VML, with which mail draws buttons and backgrounds in Outlook.
    ['href', shapes, as('navigation')],
    ['src', 'v:fill v:image v:imagedata v:background', as('image')],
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
    ['ping', 'a', as('ping', 'list')],
    [`style cursor ${painting}`, '*', as('image', 'css')],
    ['from to by values', 'animate set', placeOfAnimation],
  ];
}

function mathRules(): Rule[] {
  return [
    ['href', '*', as('navigation')],
    ['style', '*', as('image', 'css')],
  ];
}

function lazyRules(): Rule[] {
  const src = 'data-src data-lazy-src data-lazysrc data-original-src';
  // On other elements, these names are as often given to text or to a flag.
  const loose = 'data-original data-lazy data-lazyload data-lazy-load data-echo';
  const srcset = 'data-srcset data-lazy-srcset data-original-set';
  const background = 'data-bg data-background-image data-bg-src data-bg-image';
  return [
    [src, '*', (element) => urlPlace(element, 'src') ?? as('image')],
    [loose, 'img', as('image')],
    [srcset, '*', as('image', 'srcset')],
    ['data-bgset', '*', as('image', 'srcset')],
    ['data-poster', 'video', as('image')],
    [background, '*', placeOfBackground],
  ];
}

function index(rules: () => Rule[]): Index {
  const byAttribute: Index = new Map();
  for (const [attributes, elements, answer] of rules()) {
    for (const name of splitOnWhitespace(attributes)) {
      const byElement = byAttribute.get(name) ?? new Map<string, Answer>();
      for (const element of splitOnWhitespace(elements)) byElement.set(element, answer);
      byAttribute.set(name, byElement);
    }
  }
  return byAttribute;
}

function lookUp(places: Index, element: Element, name: string): UrlPlace | null {
  const byElement = places.get(name);
  if (byElement === undefined) return null;
  const answer = byElement.get(element.tagName) ?? byElement.get('*') ?? null;
  return typeof answer === 'function' ? answer(element, name) : answer;
}

function kindOfLink(link: Element): UrlKind {
  const relations = splitOnWhitespace(keyword(link, 'rel') ?? '');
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

function kindOfDestination(destination: string | null): UrlKind {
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

function placeOfMeta(meta: Element): UrlPlace | null {
  if (keyword(meta, 'http-equiv') === 'refresh') return as('navigation', 'refresh');
  // Open Graph asks for `property` and Twitter for `name`, and pages use either for both.
  const kind = kindOfProperty(keyword(meta, 'property')) ?? kindOfProperty(keyword(meta, 'name'));
  return kind && as(kind);
}

function kindOfProperty(name: string | null): UrlKind | null {
  if (name === null) return null;
  if (/^(?:og|twitter):url$/.test(name)) return 'metadata';
  if (/^(?:og:image(?::url|:secure_url)?|twitter:image(?::src)?)$/.test(name)) return 'image';
  if (/^(?:og:(?:video|audio)(?::url|:secure_url)?|twitter:player(?::stream)?)$/.test(name)) {
    return 'media';
  }
  return null;
}

/** An animation gives its values to an attribute of its parent, or of the element that it names. */
function placeOfAnimation(animation: Element, name: string): UrlPlace | null {
  const target = attribute(animation, 'attributeName')?.trim() ?? '';
  if (!/^(?:[^:]+:)?href$/.test(target)) {
    const painting = PLACES.svg.get(target)?.get('*');
    return typeof painting === 'object' ? painting : null;
  }
  const parent = parentElement(animation);
  const kind = (parent && urlPlace(parent, 'href'))?.kind ?? 'resource';
  return as(kind, name === 'values' ? 'values' : 'url');
}

/** Scripts take a URL or a CSS value here, and some pages put a colour or a keyword. */
function placeOfBackground(element: Element, name: string): UrlPlace | null {
  const value = attribute(element, name) ?? '';
  if (/^\s*[\w-]+\(/.test(value)) return as('image', 'css');
  return /[./]/.test(value) ? as('image') : null;
}
