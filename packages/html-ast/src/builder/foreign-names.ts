// The tokenizer lower-cases every name. SVG and MathML get their own spelling back here.
import type { Attribute, Namespace } from '../tree/types.js';
import { wordsOf } from './tags.js';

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
const NAMESPACED_ATTRIBUTES = /* @__PURE__ */ byLowerCase(`
  xlink:actuate xlink:arcrole xlink:href xlink:role xlink:show xlink:title xlink:type
  xml:lang xml:space xmlns xmlns:xlink`);

export function svgTagName(name: string): string {
  return SVG_TAGS.get(name) ?? name;
}

export function adjustAttributes(attributes: Attribute[], elementNamespace: Namespace): void {
  const spellings = elementNamespace === 'svg' ? SVG_ATTRIBUTES : MATH_ATTRIBUTES;
  attributes.forEach((attribute, index) => {
    const { name, value } = attribute;
    if (NAMESPACED_ATTRIBUTES.has(name)) {
      attributes[index] = { name, value, namespace: name.split(':')[0] as Attribute['namespace'] };
    } else {
      attribute.name = spellings.get(name) ?? name;
    }
  });
}

function byLowerCase(names: string): Map<string, string> {
  return new Map(wordsOf(names).map((name) => [name.toLowerCase(), name]));
}
