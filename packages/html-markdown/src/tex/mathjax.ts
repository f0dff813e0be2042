// MathJax draws each element of MathML as one of its own, so a drawing can be read as MathML again.
import type { Element } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, isElement, parentElement } from '@x/html-core/nodes';
import { type Part, TOKENS, textIn } from './mathml.js';

const NAMES = /* @__PURE__ */ words(`math menclose mfrac mi mlabeledtr mmultiscripts mn mo mover
  mpadded mphantom mroot mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder
  munderover texatom`);

/** In SVG, a tall bracket is drawn in pieces, from its top. */
const TOPS = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.entries({ '⎛': '(', '⎞': ')', '⎡': '[', '⎤': ']', '⎧': '{', '⎫': '}' }),
);

export function mathJaxPart(element: Element): Part {
  const name = nameOf(element);
  if (TOKENS.has(name)) {
    const text = textIn(element, characterOf);
    const isTallBar = /^[∣∥]{2,}$/.test(text);
    const whole = TOPS.get(text.charAt(0)) ?? (isTallBar ? text.charAt(0) : text);
    return { name, text: whole, children: [], hasBar: true };
  }
  const children = inOrder(name, partsIn(element), element.namespace === 'svg');
  if (name === 'msubsup' && children.length === 2) {
    return { name: isRaised(children) ? 'msup' : 'msub', text: '', children, hasBar: true };
  }
  return { name, text: '', children, hasBar: name !== 'mfrac' || hasBar(element) };
}

function nameOf(element: Element): string {
  const [firstClass = ''] = (attribute(element, 'class') ?? '').split(' ', 1);
  const spelled =
    attribute(element, 'data-mml-node') ??
    (element.tagName === 'span' ? firstClass : element.tagName);
  const name = spelled.toLowerCase().replace(/^mjx-/, '');
  // What is under a sum is in one more of these.
  const box = name === 'munder' ? parentElement(element) : null;
  const isInner = box?.tagName === 'mjx-box' && parentElement(box)?.tagName === 'mjx-munderover';
  return NAMES.has(name) && !isInner ? name : '';
}

/** The nearest parts, without the boxes that only place them, and without the sign of a root. */
function partsIn(element: Element): Element[] {
  const parts: Element[] = [];
  const pending = element.children.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type !== 'element' || node.tagName === 'mjx-surd' || node.tagName === 'defs') continue;
    if (nameOf(node)) parts.push(node);
    else for (const child of node.children.toReversed()) pending.push(child);
  }
  return parts;
}

/** Parts are drawn from the top down, and MathML has the base first. */
function inOrder(name: string, parts: Element[], isSvg: boolean): Element[] {
  const pick = (...order: number[]) => order.flatMap((index) => parts[index] ?? []);
  if (
    name === 'msubsup' ||
    (isSvg && name === 'munderover' && heightOf(parts[1]) > heightOf(parts[2]))
  )
    return pick(0, 2, 1);
  if (isSvg) return name === 'msqrt' ? parts.slice(0, -1) : parts;
  if (name === 'mroot' || name === 'mover') return isScript(parts[1]) ? parts : pick(1, 0);
  if (name === 'munderover') return isScript(parts[1]) ? pick(0, 2, 1) : pick(1, 2, 0);
  return parts;
}

/** MathJax 2 has one name for both kinds of script, and only the box around one tells which it is. */
function isRaised(parts: Element[]): boolean {
  const [base = '', script = ''] = parts.map((part) => {
    const box = parentElement(part) as Element;
    return `${attribute(box, 'class')} ${attribute(box, 'style')}`;
  });
  const topOf = (box: string) => Number(/\btop: ?(-?[\d.]+)em/.exec(box)?.[1]);
  return script.includes('mjx-sup') || topOf(script) < topOf(base);
}

function heightOf(part: Element | undefined): number {
  return Number(
    /translate\([^,)]*,([^)]*)/.exec((part && attribute(part, 'transform')) ?? '')?.[1],
  );
}

/** Within a line, limits are set beside their operator. */
function isScript(part: Element | undefined): boolean {
  return part !== undefined && parentElement(part)?.tagName === 'mjx-script';
}

function hasBar({ namespace, children }: Element): boolean {
  const inner = children.filter(isElement);
  if (namespace === 'svg') return inner.some(({ tagName }) => tagName === 'rect');
  return inner.every((box) => attribute(box, 'atop') === null);
}

/** A character is an empty element, with its code in an attribute. */
function characterOf(element: Element): string | null {
  const inClass = /(?:^| )mjx-c([\dA-F]{2,5})(?: |$)/.exec(attribute(element, 'class') ?? '')?.[1];
  const code = attribute(element, 'data-c') ?? inClass ?? '';
  return /^[\dA-F]{2,5}$/.test(code) ? String.fromCodePoint(Number.parseInt(code, 16)) : null;
}
