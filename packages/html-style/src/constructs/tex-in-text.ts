// TeX that is left in a page's text, for MathJax or KaTeX to draw once the page has loaded.

import { words } from '@x/html-core/ascii';
import { find, lengthOf } from '@x/html-core/engine';
import { attribute, type Element, isHtml, type Node, parentElement } from '@x/html-core/nodes';
import { classOf } from './nearby.js';

/** A formula in a text. Its span includes the delimiters, and its TeX does not. */
export interface TexSpan {
  start: number;
  end: number;
  tex: string;
  isDisplayed: boolean;
}

/** How much of a text is read as TeX: what can be nothing else, all but single dollars, or those too. */
const enum Reading {
  Evident,
  Delimited,
  Dollars,
}

const MAY_HOLD = /\\[([b]|\$[^$]*\$/;
const OPENER = /\\[\\$([]|\\begin\{([a-zA-Z]{1,20}\*?)\}|\$\$?/g;
const CLOSERS = /* @__PURE__ */ new Map([
  ['\\(', '\\)'],
  ['\\[', '\\]'],
  ['$$', '$$'],
  ['$', '$'],
]);

const EVIDENT =
  /[\w)}][_^]\{[^{}]+\}|\\(?:[dt]?frac|sqrt|sum|prod|int|lim|infty|partial|nabla|cdot|times|[lg]eq?|neq|approx|in|to|left|text|math[a-z]{2,4}|vec|hat|log|sin|cos|alpha|beta|gamma|delta|epsilon|theta|lambda|mu|pi|sigma|phi|omega)(?![a-z])/i;

const TYPESETTER = /mathjax|katex/i;
/** As in `inlineMath: [['$', '$']]` or `{ left: '$', right: '$' }`. */
const DOLLAR_SETTING = /["']\$["']\s*,\s*(?:right\s*:\s*)?["']\$["']/;

const MARKED =
  /(?:^|\s)(?:math|arithmatex|equation|math-(?:container|tex|inline|display)|(?:tex2jax|mathjax)_process)(?:\s|$)/;
const SKIPPED = /* @__PURE__ */ words('code kbd pre samp textarea tt');
const ANCESTORS_TO_TRY = 3;

/** Whether a text is worth passing to `TexInText`. Nearly none is. */
export function mayHoldTex(text: string): boolean {
  // Looking for one character is several times faster than the pattern.
  return (
    (find(text, '$', 0) >= 0 || find(text, '\\', 0) >= 0) &&
    lengthOf(text) > 2 &&
    MAY_HOLD.test(text)
  );
}

/** Finds formulas in the texts of one page, which must not change meanwhile. */
export class TexInText {
  private readonly node: Node;
  private byScripts: Reading | undefined;

  /** `node` is any node of the page. */
  constructor(node: Node) {
    this.node = node;
  }

  /** The formulas in a text that stands in `parent`. */
  find(text: string, parent: Element | null): TexSpan[] {
    const spans = delimitedIn(text);
    if (spans.length === 0) return spans;
    let isMarked = false;
    for (
      let at = parent, tried = 0;
      at && tried < ANCESTORS_TO_TRY;
      at = parentElement(at), tried++
    ) {
      if (isHtml(at, SKIPPED)) return [];
      isMarked ||= at.tagName === 'math-renderer' || MARKED.test(classOf(at));
    }
    if (isMarked) return spans;
    this.byScripts ??= readingOf(this.node);
    const reading = this.byScripts;
    return spans.filter(({ start, tex, isDisplayed }) => {
      if (isDisplayed || text[start] !== '$')
        return reading >= Reading.Delimited || EVIDENT.test(tex);
      return reading === Reading.Dollars || (reading === Reading.Delimited && EVIDENT.test(tex));
    });
  }
}

function delimitedIn(text: string): TexSpan[] {
  const spans: TexSpan[] = [];
  /** A closer that is not in the rest of the text is not looked for again. */
  const missing = new Set<string>();
  OPENER.lastIndex = 0;
  for (let match = OPENER.exec(text); match; match = OPENER.exec(text)) {
    const [opener, environment] = match;
    const closer = environment ? `\\end{${environment}}` : CLOSERS.get(opener);
    if (!closer || missing.has(environment ? '\\end' : closer)) continue;
    const from = OPENER.lastIndex;
    const to = indexOfUnescaped(text, closer, from);
    if (to === -1) missing.add(environment ? '\\end' : closer);
    if (to === -1) continue;
    const end = to + closer.length;
    const tex = environment ? text.slice(match.index, end) : text.slice(from, to);
    if (tex.trim() === '' || (opener[0] === '$' && isPrice(tex, text.charAt(end), opener)))
      continue;
    spans.push({ start: match.index, end, tex, isDisplayed: opener !== '$' && opener !== '\\(' });
    OPENER.lastIndex = end;
  }
  return spans;
}

function indexOfUnescaped(text: string, closer: string, from: number): number {
  for (let at = text.indexOf(closer, from); at !== -1; at = text.indexOf(closer, at + 1)) {
    let start = at;
    while (start > from && text[start - 1] === '\\') start--;
    if ((at - start) % 2 === 0) return at;
  }
  return -1;
}

/** As in "$5 to $8", "5$ or 8$", and the "$$ or $$$" of a restaurant. */
function isPrice(between: string, next: string, opener: string): boolean {
  if (EVIDENT.test(between)) return false;
  if (/[\d$]/.test(next) || between.startsWith('$')) return true;
  return opener === '$'
    ? between.trim() !== between
    : /^[\p{L}\s,.]+$/u.test(between) && /\p{L}{2}/u.test(between);
}

/** Kept for each page, since a program may convert its thousands of paragraphs one by one. */
const readings = /* @__PURE__ */ new WeakMap<Node, Reading>();

function readingOf(node: Node): Reading {
  let root = node;
  while (root.parent) root = root.parent;
  const reading = readings.get(root) ?? readScripts(root);
  readings.set(root, reading);
  return reading;
}

function readScripts(root: Node): Reading {
  let reading = Reading.Evident;
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!('children' in node)) continue;
    if (node.type !== 'element' || node.tagName !== 'script') {
      for (const child of node.children) pending.push(child);
      continue;
    }
    const [text] = node.children;
    const code =
      text?.type === 'text' && !/json/i.test(attribute(node, 'type') ?? '') ? text.text : '';
    const isSetUp = /MathJax\s*[.=]|renderMathInElement/.test(code);
    if (isSetUp && DOLLAR_SETTING.test(code)) return Reading.Dollars;
    if (isSetUp || TYPESETTER.test(attribute(node, 'src') ?? '')) reading = Reading.Delimited;
  }
  return reading;
}
