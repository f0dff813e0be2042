// Takes out of a copy whatever would run a script.
import type { Attribute, ChildNode, Element } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute } from '@x/html-core/nodes';
import { cleanUrl } from '@x/html-core/url-syntax';
import { type FoundUrl, urlsOf, urlsOfCss } from './urls.js';

/** They reach the copy only inside a drawing, a formula or a player. */
const ACTIVE = /* @__PURE__ */ words('base frame link meta param script template');

/** Scripts follow these on any element, and an element may have had another name in the page. */
const FOLLOWED = /^(?:data-|xlink:)?(?:href|src|url|link|action|formaction|background)$/;

const SCRIPT_SCHEME = /^(?:javascript|vbscript):/i;

/** Changes the element's own attributes and its list of children. */
export function disarm(element: Element): void {
  const runs = (candidate: Attribute) => attributeRuns(element, candidate);
  if (element.attributes.some(runs))
    element.attributes = element.attributes.filter((a) => !runs(a));
  // What is in a frame is never shown, and another parser may take it for markup.
  if (element.tagName === 'iframe') element.children = [];
  else if (element.children.some(isActive)) {
    element.children = element.children.filter((child) => !isActive(child));
  }
}

function attributeRuns(element: Element, candidate: Attribute): boolean {
  const { name, value } = candidate;
  if (/^on./i.test(name) || name === 'srcdoc') return true;
  if (!value.includes(':') && !value.includes('\\')) return false;
  if (FOLLOWED.test(name) && SCRIPT_SCHEME.test(cleanUrl(value))) return true;
  return urlsOf(element, candidate).some(isScriptUrl);
}

/** A `data:` URL is harmless as a picture, but as a page it may hold a script. */
function isScriptUrl({ url, kind }: FoundUrl): boolean {
  const isShownOnly = kind === 'image' || kind === 'media' || kind === 'font';
  return SCRIPT_SCHEME.test(url) || (!isShownOnly && /^data:/i.test(url));
}

function isActive(node: ChildNode): boolean {
  if (node.type === 'text') {
    const isSheet = node.parent?.type === 'element' && node.parent.tagName === 'style';
    return isSheet && urlsOfCss(node.text).some(isScriptUrl);
  }
  if (node.type !== 'element') return true;
  // An animation can set any attribute of a drawing.
  return ACTIVE.has(node.tagName) || /^\s*on/i.test(attribute(node, 'attributeName') ?? '');
}
