// TeX from what KaTeX draws, for pages that have neither its MathML nor its source. Whatever is
// stacked is in a `vlist`, whose layers run from the bottom up.
import type { Element } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute, isElement } from '@x/html-core/nodes';
import { textIn } from './mathml.js';
import { environment, expand, group, type Piece } from './pieces.js';
import { ACCENTS, mathText, nameText, proseText } from './symbols.js';

const FONT = /^(?:math(?:bb|bf|cal|frak|rm|scr|sf|tt)|boldsymbol)$/;

/** KaTeX's own character for the stroke of ≠. */
const NOT = '\ue020';

export function texFromKatex(drawing: Element): string {
  return expand(drawing, piecesOf);
}

/** Later versions put a prefix before some names. */
function classesOf(element: Element | undefined): string[] {
  const classes = (element && attribute(element, 'class')) ?? '';
  return splitOnWhitespace(classes).map((name) => name.replace(/^katex-/, ''));
}

function childWith(element: Element | undefined, name: string): Element | undefined {
  return element?.children.filter(isElement).find((child) => classesOf(child).includes(name));
}

function layersOf(element: Element | undefined): Element[] {
  const list = childWith(childWith(childWith(element, 'vlist-t'), 'vlist-r'), 'vlist');
  return list?.children.filter(isElement) ?? [];
}

function piecesOf(element: Element): Piece[] {
  if (element.namespace !== 'html') return [];
  const classes = classesOf(element);
  const layers = layersOf(element);
  if (layers.length > 0) return stack(element, classes, layers);
  if (classes.includes('mtable')) return table(element);
  if (classes.includes('text')) return [proseText(textIn(element))];
  if (classes.includes('tag')) return ['\\quad', proseText(textIn(element))];
  const children = element.children.filter(isElement);
  const [base, script] = children;
  // Braces keep a base that has scripts of its own from getting two of a kind.
  if (classesOf(script).includes('msupsub') && base?.children.some(isElement)) {
    return [...group(base), ...children.slice(1)];
  }
  if (classesOf(base).includes('msupsub') && element.children[0] === base) {
    return ['{}', ...children];
  }
  return element.children.flatMap((child): Piece[] => {
    if (child.type === 'text') return [token(child.text, classes)];
    return child.type === 'element' ? [child] : [];
  });
}

function token(text: string, classes: string[]): string {
  if (text === NOT) return '\\not';
  if (classes.includes('mop') && /^[a-z]{2,}$/i.test(text)) return nameText(text);
  const font = classes.find((name) => FONT.test(name));
  return font ? `\\${font}{${mathText(text)}}` : mathText(text);
}

function stack(element: Element, classes: string[], layers: Element[]): Piece[] {
  const [bottom, second, third] = layers;
  const top = layers.at(-1);
  const has = (name: string) => classes.includes(name);
  if (has('mfrac')) {
    return third ? ['\\frac', ...group(top), ...group(bottom)] : group(top, '\\atop ', bottom);
  }
  if (has('msupsub')) {
    if (second) return ['_', ...group(bottom), '^', ...group(second)];
    // Only a list that reaches below the baseline has a second row.
    const isBelow = classesOf(childWith(element, 'vlist-t')).includes('vlist-t2');
    return [isBelow ? '_' : '^', ...group(bottom)];
  }
  if (has('sqrt')) {
    const [index] = layersOf(childWith(element, 'root'));
    return ['\\sqrt', ...(index ? ['[', ...group(index), ']'] : []), ...group(bottom)];
  }
  if (has('op-limits')) {
    const at = layers.findIndex((layer) => !childWith(layer, 'sizing'));
    const [below, base, above] = [layers[at - 1], layers[at], layers[at + 1]];
    const limits = [
      ...(below ? ['_', ...group(below)] : []),
      ...(above ? ['^', ...group(above)] : []),
    ];
    return ['\\mathop', ...group(base), ...limits];
  }
  if (has('accent')) return [accentOf(top), ...group(bottom)];
  if (has('overline')) return ['\\overline', ...group(bottom)];
  if (has('underline')) return ['\\underline', ...group(top)];
  if (has('munder') && second) return brace('\\underbrace', '_', second, bottom);
  if (has('mover') && second) return brace('\\overbrace', '^', bottom, second);
  if (has('delimsizing')) return [tallBracket(element, layers)];
  return layers.toReversed();
}

/** Arrows and wide accents are pictures. */
function accentOf(layer: Element | undefined): string {
  const body = childWith(layer, 'accent-body');
  if (body) return ACCENTS.get(textIn(body)) ?? '\\vec';
  return childWith(layer, 'hide-tail') ? '\\overrightarrow' : '\\widehat';
}

/** A brace with a label is two stacks, one in the other. */
function brace(command: string, sign: string, base?: Element, other?: Element): Piece[] {
  if (classesOf(other).includes('svg-align')) return [command, ...group(base)];
  return [...group(base), sign, ...group(other)];
}

/** It is made of pieces, or is a picture. Then only its side is known. */
function tallBracket(element: Element, layers: Element[]): string {
  const opens = element.parent?.type === 'element' && classesOf(element.parent).includes('mopen');
  const top = textIn(layers.at(-1) as Element);
  if (/[⎧⎫]/.test(top)) return opens ? '\\{' : '\\}';
  if (/[⎡⎤]/.test(top)) return opens ? '[' : ']';
  if (top.includes('∣')) return '|';
  return opens ? '(' : ')';
}

/** A matrix is drawn column by column. */
function table(element: Element): Piece[] {
  const columns = element.children
    .filter(isElement)
    .map(layersOf)
    .filter((cells) => cells.length > 0);
  const rows: Piece[][] = [];
  for (const cells of columns) {
    for (const [index, cell] of cells.entries()) {
      if (!rows[index]?.push(cell)) rows[index] = [cell];
    }
  }
  return environment('matrix', rows);
}
