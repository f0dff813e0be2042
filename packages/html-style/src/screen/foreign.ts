// Which parts of SVG and MathML show text.
import { words } from '@x/html-core/ascii';
import {
  type ChildNode,
  type Element,
  isElement,
  keyword,
  parentElement,
} from '@x/html-core/nodes';
import type { Display } from './types.js';

const SVG_CONTAINERS = /* @__PURE__ */ words(
  'a clipPath defs g marker mask pattern svg switch symbol',
);
const SVG_TEXT = /* @__PURE__ */ words('text textPath tspan');
const SVG_TEXT_PARTS = /* @__PURE__ */ words('a textPath tspan');
const MATH_TEXT = /* @__PURE__ */ words('mi mn mo ms mtd mtext');

export function foreignDisplay(element: Element): Display | 'none' {
  return element.namespace === 'svg' ? svgDisplay(element) : mathDisplay(element);
}

export function foreignChildren(element: Element): readonly ChildNode[] {
  const { tagName, children } = element;
  const holdsText =
    element.namespace === 'svg'
      ? tagName === 'foreignObject' || holdsSvgText(element)
      : MATH_TEXT.has(tagName);
  if (holdsText) return children;
  const showsFirst = tagName === 'switch' || tagName === 'semantics' || tagName === 'maction';
  return children.filter(isElement).slice(0, showsFirst ? 1 : undefined);
}

function svgDisplay(element: Element): Display | 'none' {
  const { tagName } = element;
  const parent = parentElement(element);
  if (parent?.namespace !== 'svg' || parent.tagName === 'foreignObject') {
    return tagName === 'svg' ? 'inline-block' : 'none';
  }
  if (holdsSvgText(parent)) return SVG_TEXT_PARTS.has(tagName) ? 'inline' : 'none';
  if (tagName === 'text' || tagName === 'foreignObject') return 'block';
  return SVG_CONTAINERS.has(tagName) ? 'inline' : 'none';
}

function holdsSvgText(element: Element): boolean {
  const holder = element.tagName === 'a' ? parentElement(element) : element;
  return holder?.namespace === 'svg' && SVG_TEXT.has(holder.tagName);
}

function mathDisplay(element: Element): Display | 'none' {
  if (element.tagName === 'mphantom') return 'none';
  if (element.tagName === 'mtr') return 'row';
  if (element.tagName === 'mtd') return 'cell';
  const isInline = element.tagName === 'math' && keyword(element, 'display') !== 'block';
  return isInline && parentElement(element)?.namespace !== 'math' ? 'inline-block' : 'block';
}
