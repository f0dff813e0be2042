// TeX from MathML's presentation elements. https://w3c.github.io/mathml-core/#presentation-markup
import type { Element } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, isElement } from '@x/html-core/nodes';
import { environment, expand, group, joined, type Piece } from './pieces.js';
import {
  ACCENTS,
  FONTS,
  FUNCTIONS,
  mathText,
  nameText,
  proseText,
  UNDER_ACCENTS,
} from './symbols.js';

/** An element as MathML has it. A token has text, and any other has children. */
export interface Part {
  name: string;
  text: string;
  children: Element[];
  /** False for a fraction without a line, as in a binomial coefficient. */
  hasBar: boolean;
}

/** Reads an element of MathML, or of a drawing that is built like it. */
export type View = (element: Element) => Part;

export const TOKENS = /* @__PURE__ */ words('ci cn mi mn mo ms mtext');
const UNSEEN = /* @__PURE__ */ words('annotation annotation-xml mphantom mprescripts none');
const TALL = /* @__PURE__ */ words('mfrac mtable');

const OPENERS = /^[([{|‖⟨⌊⌈]$/;
const CLOSERS = /^[)\]}|‖⟩⌋⌉]$/;
const TAKES_LIMITS = /^[∑∏∐∫∬∭∮⋃⋂⨁⨂]$/;
const WRAPPERS_TO_TRY = 4;

export function texFromMathml(math: Element, view: View = mathmlPart): string {
  return expand(math, (element) => piecesOf(element, view));
}

function mathmlPart(element: Element): Part {
  const name = element.tagName;
  const children = element.children.filter(isElement);
  const hasBar = Number.parseFloat(attribute(element, 'linethickness') ?? '') !== 0;
  // HTML in a token, and text where MathML allows none, are still read.
  const isText = TOKENS.has(name) || children.length === 0;
  return { name, text: isText ? textIn(element) : '', children: isText ? [] : children, hasBar };
}

/** All the text in an element. `spell` gives that of an element that stands for characters. */
export function textIn(element: Element, spell?: (inner: Element) => string | null): string {
  const pending = element.children.toReversed();
  let text = '';
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'text') text += node.text;
    if (node.type !== 'element') continue;
    const spelled = spell?.(node) ?? null;
    if (spelled !== null) text += spelled;
    else for (const child of node.children.toReversed()) pending.push(child);
  }
  return text;
}

function piecesOf(element: Element, view: View): Piece[] {
  const { name, text, children, hasBar } = view(element);
  if (UNSEEN.has(name)) return [];
  if (text.trim() !== '' || name === 'mtext') return [token(name, text, element)];
  const [base, first, second] = children;
  switch (name) {
    case 'semantics':
    case 'maction':
      return children.slice(0, 1);
    case 'mspace':
      return Number.parseFloat(attribute(element, 'width') ?? '') > 0 ? ['\\ '] : [];
    case 'mfrac':
      if (!hasBar) return group(base, '\\atop ', first);
      return ['\\frac', ...group(base), ...group(first)];
    case 'msqrt':
      return ['\\sqrt{', ...children, '}'];
    case 'mroot':
      return ['\\sqrt[', ...atom(first, view), ']', ...group(base)];
    case 'msub':
      return [...atom(base, view), ...scripts(first, undefined)];
    case 'msup':
      return [...atom(base, view), ...scripts(undefined, first)];
    case 'msubsup':
      return [...atom(base, view), ...scripts(first, second)];
    case 'munder':
      return stacked(base, first, undefined, view);
    case 'mover':
      return stacked(base, undefined, first, view);
    case 'munderover':
      return stacked(base, first, second, view);
    case 'mmultiscripts':
      return multiscripts(children, view);
    case 'mfenced':
      return fenced(element, children);
    case 'menclose':
      return [enclosure(attribute(element, 'notation') ?? ''), '{', ...children, '}'];
    case 'mtable':
      return table(element, children, view);
    default:
      return row(children, view);
  }
}

function token(name: string, source: string, element: Element): string {
  if (name === 'mtext') return proseText(source);
  const text = source.trim();
  if (name === 'ms') return proseText(`"${text}"`);
  const variant = attribute(element, 'mathvariant') ?? '';
  const font = FONTS.get(variant);
  if (font) return `${font}{${mathText(text)}}`;
  const isName = /^[a-z]{2,}$/i.test(text) || (variant === 'normal' && /^[a-z]$/i.test(text));
  return isName ? nameText(text) : mathText(text);
}

/** The text of an element that is one token, perhaps in rows of its own. */
function tokenText(element: Element | undefined, view: View): string {
  let inner = element;
  for (let level = 0; inner && level < WRAPPERS_TO_TRY; level++) {
    const { name, text, children } = view(inner);
    if (children.length !== 1 || !/^(?:mrow|mstyle|texatom)$/.test(name)) return text.trim();
    inner = children[0];
  }
  return '';
}

/** What scripts can follow, or brackets can hold. */
function atom(element: Element | undefined, view: View): Piece[] {
  const text = tokenText(element, view);
  const isOne = /^(?:[\p{L}\p{N}]+|[)|∑∏∐∫∬∭∮⋃⋂⨁⨂∂∇])$/u.test(text);
  return element && isOne ? [element] : group(element);
}

function scripts(below: Element | undefined, above: Element | undefined): Piece[] {
  return [...(below ? ['_', ...group(below)] : []), ...(above ? ['^', ...group(above)] : [])];
}

function stacked(
  base: Element | undefined,
  under: Element | undefined,
  over: Element | undefined,
  view: View,
): Piece[] {
  const text = tokenText(base, view);
  if (base && (TAKES_LIMITS.test(text) || FUNCTIONS.has(text)))
    return [base, ...scripts(under, over)];
  let pieces = group(base);
  for (const [script, accents, command] of [
    [under, UNDER_ACCENTS, '\\underset'],
    [over, ACCENTS, '\\overset'],
  ] as const) {
    if (!script) continue;
    const accent = accents.get(tokenText(script, view));
    pieces = group(...(accent ? [accent] : [command, ...group(script)]), ...pieces);
  }
  return pieces.slice(1, -1);
}

/** A base, pairs of scripts after it, and after `<mprescripts>` those before it. */
function multiscripts([base, ...rest]: Element[], view: View): Piece[] {
  const divider = rest.findIndex((child) => view(child).name === 'mprescripts');
  const pairs = (list: Element[]) =>
    list.flatMap((below, at) => (at % 2 ? [] : ['{}', ...scripts(below, list[at + 1])]));
  const after = pairs(divider === -1 ? rest : rest.slice(0, divider)).slice(1);
  return [...pairs(divider === -1 ? [] : rest.slice(divider + 1)), ...atom(base, view), ...after];
}

function fenced(element: Element, children: Element[]): Piece[] {
  const open = attribute(element, 'open') ?? '(';
  const close = attribute(element, 'close') ?? ')';
  const separator = (attribute(element, 'separators') ?? ',').trim().charAt(0);
  const content = joined(
    children.map((child) => [child]),
    mathText(separator),
  );
  return between(open, content, close);
}

function between(open: string, content: Piece[], close: string): Piece[] {
  const grows = [open, close].every((end) => !end || OPENERS.test(end) || CLOSERS.test(end));
  if (!grows) return [mathText(open), ...content, mathText(close)];
  return [`\\left${mathText(open) || '.'}`, ...content, `\\right${mathText(close) || '.'}`];
}

/** Brackets around a fraction or a matrix grow with it. */
function row(children: Element[], view: View): Piece[] {
  const [first, inner, last] = children;
  const open = inner && children.length <= 3 ? view(first as Element).text.trim() : '';
  if (!inner || !OPENERS.test(open) || !TALL.has(view(inner).name)) return [...children];
  const close = last ? view(last).text.trim() : '';
  const isClosed = CLOSERS.test(close) || (close === '' && (!last || view(last).name === 'mo'));
  return isClosed ? between(open, [inner], close) : [...children];
}

function enclosure(notation: string): string {
  if (notation.includes('strike')) return '\\cancel';
  if (notation === 'radical') return '\\sqrt';
  if (notation === 'bottom') return '\\underline';
  return /box|circle/.test(notation) ? '\\boxed' : '\\overline';
}

function table(element: Element, rows: Element[], view: View): Piece[] {
  const cells = rows.map((line) => {
    const { name, children } = view(line);
    // The number of an equation comes first, and is shown last.
    if (name === 'mlabeledtr') return [...children.slice(1), ...children.slice(0, 1)];
    return name === 'mtr' ? children : [line];
  });
  const isAligned = attribute(element, 'columnalign')?.startsWith('right left');
  return environment(isAligned ? 'aligned' : 'matrix', cells);
}
