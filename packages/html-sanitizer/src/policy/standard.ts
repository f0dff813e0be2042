// The standard's own lists. https://html.spec.whatwg.org/#sanitization-constants
import { splitOnWhitespace } from '@x/html-core/ascii';
import { NAMESPACES } from '@x/html-core/namespaces';
import type { ElementConfig, PolicyConfig } from './config.js';

/**
 * They go whatever a list says. MathML's `script` is not in the standard's baseline, and is one
 * misread tag away from HTML's. https://html.spec.whatwg.org/#built-in-safe-baseline-configuration
 */
// biome-ignore format: a list of words reads best in rows
export const UNSAFE: ReadonlySet<string> = /* @__PURE__ */ new Set([
  'base', 'embed', 'frame', 'iframe', 'object', 'script', 'math script', 'svg script', 'svg use',
]);

/** https://html.spec.whatwg.org/#built-in-non-replaceable-elements-list */
export const NON_REPLACEABLE = ['html', 'svg svg', 'math math'];

/** https://html.spec.whatwg.org/#built-in-animating-url-attributes-list */
export const ANIMATING = ['animate', 'animateTransform', 'set'];

export const SVG_ELEMENTS = {
  'defs desc g metadata title': '',
  a: 'href hreflang type',
  circle: 'cx cy pathLength r',
  ellipse: 'cx cy pathLength rx ry',
  foreignObject: 'height width x y',
  line: 'pathLength x1 x2 y1 y2',
  marker: 'markerHeight markerUnits markerWidth orient preserveAspectRatio refX refY viewBox',
  path: 'd pathLength',
  'polygon polyline': 'pathLength points',
  rect: 'height pathLength rx ry width x y',
  svg: 'height preserveAspectRatio viewBox width x y',
  'text tspan': 'dx dy lengthAdjust rotate textLength x y',
  textPath: 'lengthAdjust method path side spacing startOffset textLength',
};

export const MATHML_ELEMENTS = {
  'math merror mfrac mi mmultiscripts mn mphantom mprescripts mroot mrow ms msqrt mstyle': '',
  'msub msubsup msup mtable mtext mtr semantics': '',
  mo: 'fence form largeop lspace maxsize minsize movablelimits rspace separator stretchy symmetric',
  mover: 'accent',
  mpadded: 'depth height lspace voffset width',
  mspace: 'depth height width',
  mtd: 'columnspan rowspan',
  munder: 'accentunder',
  munderover: 'accent accentunder',
};

const HTML_ELEMENTS = {
  'html head title body': '',
  'address article aside footer h1 h2 h3 h4 h5 h6 header hgroup nav section': '',
  'dd div dl dt figcaption figure hr main menu p pre search ul': '',
  'abbr b bdi bdo br cite code dfn em i kbd mark q rp rt ruby s samp small span strong': '',
  'sub sup u var wbr': '',
  'caption table tbody tfoot thead tr': '',
  a: 'href hreflang type',
  blockquote: 'cite',
  'col colgroup': 'span',
  'data li': 'value',
  'del ins': 'cite datetime',
  ol: 'reversed start type',
  td: 'colspan headers rowspan',
  th: 'abbr colspan headers rowspan scope',
  time: 'datetime',
};

const ATTRIBUTES = `dir lang title
  displaystyle mathbackground mathcolor mathsize scriptlevel
  alignment-baseline baseline-shift clip-path clip-rule color color-interpolation cursor direction
  display dominant-baseline fill fill-opacity fill-rule font-family font-size font-size-adjust
  font-stretch font-style font-variant font-weight letter-spacing marker-end marker-mid
  marker-start opacity paint-order pointer-events shape-rendering stop-color stop-opacity stroke
  stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
  stroke-opacity stroke-width text-anchor text-decoration text-overflow text-rendering transform
  transform-origin unicode-bidi vector-effect visibility white-space word-spacing writing-mode`;

/** https://html.spec.whatwg.org/#built-in-safe-default-configuration */
export function standard(): PolicyConfig {
  return {
    elements: [
      ...elementsOf(HTML_ELEMENTS),
      ...elementsOf(SVG_ELEMENTS, NAMESPACES.svg),
      ...elementsOf(MATHML_ELEMENTS, NAMESPACES.math),
    ],
    attributes: splitOnWhitespace(ATTRIBUTES),
  };
}

/** Spells out a table in which each row has some elements and their attributes. */
export function elementsOf(
  table: Record<string, string>,
  namespace: string = NAMESPACES.html,
): ElementConfig[] {
  return Object.entries(table).flatMap(([names, list]) => {
    const attributes = splitOnWhitespace(list);
    return splitOnWhitespace(names).map((name) => ({ name, namespace, attributes }));
  });
}
