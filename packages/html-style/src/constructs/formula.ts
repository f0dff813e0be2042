// A formula is often in a page two or three times: drawn, as MathML for screen readers, and as TeX.

import { words } from '@x/html-core/ascii';
import { BLOCKS } from '@x/html-core/elements';
import {
  attribute,
  type Element,
  htmlName,
  isElement,
  isHtml,
  keyword,
  parentElement,
} from '@x/html-core/nodes';
import { classOf, elementBeside, findNear, isAlone, isSolid, shortText } from './nearby.js';

/** A formula, in the forms that the page has. At least one of them is there. */
export interface Formula {
  /** The TeX that the page states, without delimiters. */
  tex: string | null;
  /** Its `<math>`. */
  math: Element | null;
  /** What KaTeX or MathJax has drawn. */
  drawing: Element | null;
  /** Whether it has a line of its own. */
  isDisplayed: boolean;
}

const TEX_ENCODING = /^(?:application\/x-(?:la)?tex|(?:la)?tex)$/;
const TEX_ATTRIBUTES = /* @__PURE__ */ words(
  'data-tex data-latex data-formula data-math data-equation',
);
/** A flag, or the formula of a spreadsheet's cell. */
const NOT_TEX = /^(?:true|false|inline|block|display|)$|^=/;

const WRAPPER = /(?:^|\s)(?:katex(?:-display)?|mwe-math-element)(?:\s|$)/;
const MATHJAX_2 =
  /(?:^|\s)(?:MathJax(?:_(?:Preview|Display|SVG|SVG_Display|CHTML|MathML|PHTML))?|MJXc-display)(?:\s|$)/;
const NAMED_MATH = /(?:^|[\s_-])(?:math|(?:la)?tex|equation|formula)(?![a-z])/i;
/** Pandoc and remark leave bare TeX in these, for a script to draw. */
const BARE_TEX = /(?:^|\s)math[ -](?:inline|display)(?:\s|$)/;
const DISPLAYED = /display(?!style)|block/i;
const DELIMITED = /^(?:\$\$([^$]+)\$\$|\\\[(.+)\\\]|\$([^$]+)\$|\\\((.+)\\\))$/s;

/**
 * The formula that an element is or wraps, or null. Nothing else in that element is content.
 * It may be a `<script type="math/tex">`, whose drawings are then beside it: see `isFormulaTwin`.
 */
export function formulaOf(element: Element): Formula | null {
  if (element.namespace === 'math') return element.tagName === 'math' ? fromMath(element) : null;
  const { tagName } = element;
  if (tagName === 'script') return fromScript(element);
  const stated = statedTex(element);
  if (tagName === 'img' && stated === null) return fromImage(element);
  const classes = classOf(element);
  const isDrawn = tagName === 'mjx-container' || WRAPPER.test(classes) || MATHJAX_2.test(classes);
  if (isDrawn) return isFormulaTwin(element) ? null : fromWrapper(element, stated);
  if (stated !== null && showsOnlyFormula(element)) return fromTex(stated, isDisplayed(element));
  const text = BARE_TEX.test(classes) ? onlyText(element) : null;
  // Several formulas, or words beside one, are for the reader of TeX in text.
  if (text === null || (/\$|\\[([]/.test(text.slice(0, 2)) && !DELIMITED.test(text))) return null;
  return fromTex(text, DISPLAYED.test(classes));
}

/** False for an element that is surely not what KaTeX, MathJax or MediaWiki make of a formula. */
export function mayBeTypeset(element: Element): boolean {
  const { tagName } = element;
  if (tagName !== 'span' && tagName !== 'div')
    return tagName === 'script' || tagName === 'mjx-container';
  const classes = attribute(element, 'class');
  return classes !== null && /katex|mwe-math|MathJax|MJXc/.test(classes);
}

/** Whether an element is MathJax 2's drawing or preview of the `<script>` that follows it. */
export function isFormulaTwin(element: Element): boolean {
  if (!MATHJAX_2.test(classOf(element))) return false;
  const next = elementBeside(element, 1);
  if (!next) return false;
  return MATHJAX_2.test(classOf(next)) ? classOf(element).includes('Preview') : !!fromScript(next);
}

function fromTex(source: string, isDisplayed: boolean): Formula | null {
  const [, dollars, brackets, ...inline] = DELIMITED.exec(source.trim()) ?? [];
  const tex = (dollars ?? brackets ?? inline.find(Boolean) ?? source).trim();
  if (tex === '') return null;
  return { tex, math: null, drawing: null, isDisplayed: isDisplayed || !!(dollars ?? brackets) };
}

function fromScript(script: Element): Formula | null {
  const type = isHtml(script, 'script') ? (keyword(script, 'type') ?? '') : '';
  if (!type.startsWith('math/tex')) return null;
  const source = (onlyText(script) ?? '').replace(/^% *<!\[CDATA\[|% ?\]\]>$/g, '');
  return fromTex(source, type.includes('display'));
}

function fromMath(math: Element): Formula {
  const annotation = math.children
    .find(isElement)
    ?.children.filter(isElement)
    .find((child) => TEX_ENCODING.test(keyword(child, 'encoding') ?? ''));
  // Others put the words that are read aloud there.
  const alttext = attribute(math, 'alttext');
  const isTex = alttext !== null && (/[\\^_]/.test(alttext) || classOf(math).includes('ltx_'));
  const source = (annotation && onlyText(annotation)) || statedTex(math) || (isTex ? alttext : '');
  const isDisplayed = keyword(math, 'display') === 'block';
  return { tex: fromTex(source, false)?.tex ?? null, math, drawing: null, isDisplayed };
}

function fromWrapper(wrapper: Element, stated: string | null): Formula | null {
  if (stated === null && holdsProse(wrapper)) return null;
  const found = findNear(wrapper, ({ tagName }) => tagName === 'math');
  const inner = found ? fromMath(found) : null;
  const picture = inner ? null : findNear(wrapper, (child) => isHtml(child, 'img'));
  const source =
    stated ?? inner?.tex ?? (picture && attribute(picture, 'alt')) ?? drawnTex(wrapper);
  const tex = fromTex(source ?? '', false)?.tex ?? null;
  const drawing = wrapper.children.some(isElement) && !picture ? wrapper : null;
  if (tex === null && !drawing) return null;
  const parent = parentElement(wrapper);
  const isApart =
    inner?.isDisplayed ||
    isDisplayed(wrapper) ||
    (parent !== null && classOf(parent).includes('katex-display'));
  return { tex, math: found, drawing, isDisplayed: isApart };
}

/** Some pages give the name of their typesetter to all the text that it is to look at. */
function holdsProse({ children }: Element): boolean {
  return children.some((child) => {
    if (child.type !== 'element') return isSolid(child);
    return isHtml(child, BLOCKS) && !/math|mjx/i.test(classOf(child));
  });
}

/** MathJax 4 has the source on the outermost part of its drawing. */
function drawnTex(wrapper: Element): string | null {
  const math = findNear(
    wrapper,
    (part) => part.tagName === 'mjx-math' || attribute(part, 'data-mml-node') === 'math',
  );
  return math && statedTex(math);
}

function fromImage(image: Element): Formula | null {
  const alt = attribute(image, 'alt')?.trim();
  const hasSyntax = !!alt && /\\[a-z]{2}|[_^]\{/i.test(alt);
  // "Equation 3" and "A plot of the error" describe a picture.
  if (!alt || (!hasSyntax && /\p{L}{4}/u.test(alt))) return null;
  const paragraph = isAlone(image) ? parentElement(image) : null;
  const outer = paragraph && isHtml(paragraph, 'p') ? parentElement(paragraph) : paragraph;
  const isInMath = outer !== null && /^(?:math|equation|formula)(?: |$)/.test(classOf(outer));
  const isNamed = isInMath || NAMED_MATH.test(classOf(image));
  const isRendered = /(?:la|math|mime)tex[\w./]{0,30}\?|[?&](?:cht=tx|tex=|math=)/i.test(
    attribute(image, 'src') ?? '',
  );
  if (!(isNamed || isRendered || (hasSyntax && DELIMITED.test(alt)))) return null;
  return fromTex(alt, isDisplayed(image) || (isInMath && htmlName(outer) === 'div'));
}

function statedTex({ attributes }: Element): string | null {
  for (const { name, value } of attributes) {
    if (TEX_ATTRIBUTES.has(name) && !NOT_TEX.test(value.trim())) return value;
  }
  return null;
}

/** An attribute with such a name may also be on a whole exercise, or on a button that copies the TeX. */
function showsOnlyFormula(element: Element): boolean {
  if (element.tagName === 'button') return false;
  const isDrawing = (inner: Element) =>
    inner.tagName === 'math' || inner.tagName === 'mjx-container' || WRAPPER.test(classOf(inner));
  const text = shortText(element, isDrawing);
  return text !== null && (!/\p{L}{4}/u.test(text) || /\\[a-z]/i.test(text));
}

function isDisplayed(element: Element): boolean {
  const display = keyword(element, 'display') ?? keyword(element, 'data-display');
  if (display !== null) return display === 'true' || display === 'block';
  const classes = classOf(element);
  return (
    DISPLAYED.test(classes.replaceAll('inline-block', '')) ||
    (element.tagName === 'div' && !classes.includes('inline'))
  );
}

function onlyText({ children }: Element): string | null {
  const [text] = children;
  return children.length === 1 && text?.type === 'text' ? text.text.trim() : null;
}
