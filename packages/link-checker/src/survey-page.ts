import {
  type Document,
  type Element,
  type Fragment,
  type Node,
  type Span,
  walk,
} from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, hasAttribute, isHtml, keyword } from '@x/html-core/nodes';
import { lazyUrlPlace, urlPlace } from '@x/html-core/url-places';
import { trimUrl } from '@x/html-core/url-syntax';
import { findAnchors, findLinks, type Link } from '@x/html-links';
import type { LoadedPage } from '@x/html-load';
import { attributeSpans } from '@x/html-tokenizer';
import { unescapeName } from './files.js';
import { type Reference, type Site, type Survey, Surveyor } from './survey.js';
import type { CheckOptions } from './types.js';

/** As html-proofer and htmltest have it. It also covers what is inside its element. */
const IGNORE = 'data-proofer-ignore';
const LOADS_FILE = words('image media font script stylesheet');
/** These name a thing or a folder, and no file. */
const NAMES_NO_FILE = words('itemid codebase');
/** Such as `srcset`, `:src`, `data-original`, or the `id` by which a script finds the element. */
const MAY_GIVE_URL = /src|href|^data-|^id$/;

export function surveyPage(site: Site, page: LoadedPage, { lazy, limits }: CheckOptions): Survey {
  const { document, url, encoding } = page;
  const path = url === null ? null : site.urls.pathOf(url);
  if (url === null || path === null) {
    throw new TypeError(`Load the page with its URL, which must start with ${site.urls.base}.`);
  }
  const surveyor = new Surveyor(site, unescapeName(path), findAnchors(document));
  const ignored = checkElements(document, surveyor, lazy === true);
  for (const link of findLinks(document, { url, encoding: encoding ?? undefined, lazy, limits })) {
    const { element, frame, raw, start, end } = link;
    const isIgnored = ignored.has(frame ?? element) || (frame && hasAttribute(element, IGNORE));
    if (isIgnored || !namesFile(link)) continue;
    surveyor.check({ raw, url: link.url, start, end, wants: wantOf(link) });
  }
  return surveyor.survey;
}

/** A program answers forms and pings, and an import map's `/lib/` only starts URLs. */
function namesFile({ kind, element, attribute, raw }: Link): boolean {
  if (attribute === null) return !(kind === 'script' && raw.endsWith('/'));
  if (kind === 'resource') return !/preconnect|dns-prefetch/.test(keyword(element, 'rel') ?? '');
  return kind !== 'form' && kind !== 'ping' && !NAMES_NO_FILE.has(attribute);
}

function wantOf({ kind, element }: Link): Reference['wants'] {
  if (kind === 'stylesheet') return 'style-sheet';
  if (kind !== 'navigation' && element.namespace === 'svg' && element.tagName !== 'image')
    return 'part';
  const isManifest = kind === 'resource' && keyword(element, 'rel') === 'manifest';
  return LOADS_FILE.has(kind) || isManifest ? 'picture' : 'page';
}

/** Checks what `findLinks` does not give: empty URLs and image maps. Returns the nodes to leave out. */
function checkElements(root: Document | Fragment, surveyor: Surveyor, lazy: boolean): Set<Node> {
  const ignored = new Set<Node>();
  // A template is there for a script to fill in.
  const inert = new Set<Node>();
  const maps = new Set<string | null>();
  const mapped: Element[] = [];
  for (const node of walk(root, { templates: true })) {
    if (node.type !== 'element') continue;
    const parent = node.parent as Node;
    const isIgnored = hasAttribute(node, IGNORE) || (ignored.size > 0 && ignored.has(parent));
    const isInert = inert.size > 0 && inert.has(parent);
    if (isIgnored) ignored.add(node).add(node.content ?? node);
    if (isInert || node.content) inert.add(node.content ?? node);
    if (isHtml(node, 'map')) maps.add(attribute(node, 'name')).add(attribute(node, 'id'));
    if (isIgnored || isInert) continue;
    if (isHtml(node, 'img') && hasAttribute(node, 'usemap')) mapped.push(node);
    const name = emptyUrlOf(node, lazy) ?? missingUrlOf(node);
    if (name === null) continue;
    const fault = hasAttribute(node, name) ? 'an empty' : 'a missing';
    const problem = `is ${fault} ${name}, so <${node.tagName}> loads nothing`;
    surveyor.report({ ...spanOf(root, node, name), raw: '' }, 'empty-url', problem, problem);
  }
  for (const image of mapped) {
    const raw = attribute(image, 'usemap') as string;
    const problem = problemOfMap(raw, maps);
    if (problem)
      surveyor.report({ ...spanOf(root, image, 'usemap'), raw }, 'missing-map', problem, raw);
  }
  return ignored;
}

/** The attribute that should say what the element loads, if it is empty. */
function emptyUrlOf(element: Element, lazy: boolean): string | null {
  for (const { name, value } of element.attributes) {
    if ((name !== 'src' && name !== 'href') || trimUrl(value) !== '') continue;
    // An empty hyperlink leads to its own page.
    const kind = urlPlace(element, name)?.kind;
    if (kind === undefined || (name === 'href' && !LOADS_FILE.has(kind))) continue;
    const isLoadedLater =
      lazy && element.attributes.some((each) => lazyUrlPlace(element, each.name));
    if (!isLoadedLater) return name;
  }
  return null;
}

/** The same if it is not there at all, and nothing shows that a script will set it. */
function missingUrlOf(element: Element): string | null {
  const isImage = isHtml(element, 'img') && !isHtml(element.parent, 'picture');
  const isLink = isHtml(element, 'link') && LOADS_FILE.has(urlPlace(element, 'href')?.kind ?? '');
  if (!isImage && !isLink) return null;
  if (element.attributes.some(({ name }) => MAY_GIVE_URL.test(name))) return null;
  return isImage ? 'src' : 'href';
}

/** https://html.spec.whatwg.org/#rules-for-parsing-a-hash-name-reference */
function problemOfMap(usemap: string, maps: Set<string | null>): string | null {
  const hash = usemap.indexOf('#');
  if (hash < 0) return 'names no <map>: it needs a "#"';
  return maps.has(usemap.slice(hash + 1)) ? null : 'names no <map> in its page';
}

function spanOf({ source }: Document | Fragment, element: Element, name: string): Span {
  const { start, end } =
    attributeSpans(source, element.start).find((each) => each.name === name) ?? element;
  return { start, end };
}
