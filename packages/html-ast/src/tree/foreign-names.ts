// The tokenizer lower-cases every name. SVG and MathML get their own spelling back here.
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import type { Attribute, Namespace } from '@x/html-core/nodes';

/** https://html.spec.whatwg.org/#parsing-main-inforeign */
const SVG_TAGS = /* @__PURE__ */ byLowerCase(`
  altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath feBlend
  feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
  feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
  feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting
  feSpotLight feTile feTurbulence foreignObject glyphRef linearGradient radialGradient textPath`);

/** https://html.spec.whatwg.org/#adjust-svg-attributes */
const SVG_ATTRIBUTES = /* @__PURE__ */ byLowerCase(`
  attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant
  edgeMode filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength
  keyPoints keySplines keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits
  markerWidth maskContentUnits maskUnits numOctaves pathLength patternContentUnits
  patternTransform patternUnits pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio
  primitiveUnits refX refY repeatCount repeatDur requiredExtensions requiredFeatures
  specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles surfaceScale
  systemLanguage tableValues targetX targetY textLength viewBox viewTarget xChannelSelector
  yChannelSelector zoomAndPan`);

/** https://html.spec.whatwg.org/#adjust-mathml-attributes */
const MATH_ATTRIBUTES = /* @__PURE__ */ byLowerCase('definitionURL');

/** https://html.spec.whatwg.org/#adjust-foreign-attributes */
const NAMESPACED_ATTRIBUTES = /* @__PURE__ */ words(`
  xlink:actuate xlink:arcrole xlink:href xlink:role xlink:show xlink:title xlink:type
  xml:lang xml:space xmlns xmlns:xlink`);

export function svgTagName(name: string): string {
  return SVG_TAGS.get(name) ?? name;
}

/** How an attribute of an element in this namespace is spelled, given its name in lower case. */
export function attributeName(name: string, namespace: Namespace): string {
  if (namespace === 'html') return name;
  return (namespace === 'svg' ? SVG_ATTRIBUTES : MATH_ATTRIBUTES).get(name) ?? name;
}

/** An attribute for an element in this namespace. Outside HTML, some have a namespace of their own. */
export function newAttribute(name: string, value: string, namespace: Namespace): Attribute {
  if (namespace === 'html' || !NAMESPACED_ATTRIBUTES.has(name)) return { name, value };
  return { name, value, namespace: name.split(':')[0] as Attribute['namespace'] };
}

function byLowerCase(names: string): Map<string, string> {
  return new Map(splitOnWhitespace(names).map((name) => [name.toLowerCase(), name]));
}
