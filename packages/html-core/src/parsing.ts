// What the standard's parser says of elements. The tree builder follows it in full, and the
// tokenizer as far as it must to know how to read text when there is no tree builder.
import { words } from './ascii.js';
import { ESCAPABLE_RAW_TEXT, RAW_TEXT } from './elements.js';
import { type Element, keyword } from './nodes.js';

type Attributes = Pick<Element, 'attributes'>;

/** https://html.spec.whatwg.org/#special */
export const SPECIAL = /* @__PURE__ */ words(`address applet area article aside base basefont
  bgsound blockquote body br button caption center col colgroup dd details dir div dl dt embed
  fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html
  iframe img input keygen li link listing main marquee menu meta nav noembed noframes noscript
  object ol p param plaintext pre script search section select source style summary table tbody td
  template textarea tfoot th thead title tr track ul wbr xmp`);

/** https://html.spec.whatwg.org/#formatting */
export const FORMATTING = /* @__PURE__ */ words(
  'a b big code em font i nobr s small strike strong tt u',
);

/** https://html.spec.whatwg.org/#has-an-element-in-scope */
export const SCOPE_BOUNDARIES = /* @__PURE__ */ words(
  'applet caption html marquee object select table td template th',
);

/** They can only stand inside a table. */
export const TABLE_PARTS = /* @__PURE__ */ words('caption col colgroup tbody td tfoot th thead tr');

/** Their start tags end SVG and MathML. https://html.spec.whatwg.org/#parsing-main-inforeign */
export const FOREIGN_BREAKOUTS = /* @__PURE__ */ words(`b big blockquote body br center code dd div
  dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta nobr ol p pre ruby s small
  span strike strong sub sup table tt u ul var`);

/** Whether a `<font>` with these attributes ends SVG and MathML too. */
export function isHtmlFont({ attributes }: Attributes): boolean {
  return attributes.some(({ name }) => name === 'color' || name === 'face' || name === 'size');
}

/** In lower case. https://html.spec.whatwg.org/#html-integration-point */
export const SVG_INTEGRATION_POINTS = /* @__PURE__ */ words('desc foreignobject title');

/** https://html.spec.whatwg.org/#mathml-text-integration-point */
export const MATH_INTEGRATION_POINTS = /* @__PURE__ */ words('mi mn mo ms mtext');

/** Whether an `<annotation-xml>` with these attributes holds HTML. */
export function annotatesHtml(annotation: Attributes): boolean {
  const encoding = keyword(annotation, 'encoding');
  return encoding === 'text/html' || encoding === 'application/xhtml+xml';
}

/** How the tokenizer reads the content of an HTML element, with scripting off. */
export function textModeOf(name: string): 'data' | 'rcdata' | 'rawtext' | 'script' | 'plaintext' {
  if (name === 'script' || name === 'plaintext') return name;
  if (RAW_TEXT.has(name)) return 'rawtext';
  return ESCAPABLE_RAW_TEXT.has(name) ? 'rcdata' : 'data';
}
