// KaTeX, MathJax and MediaWiki hold a formula two or three times, and their style sheets show one.
import type { Element } from '@x/html-ast';
import { formulaOf, isFormulaTwin } from '@x/html-style/constructs';
import type { Box } from '@x/html-style/screen';

/** The box of a typeset formula, with only its TeX in it, or else only its MathML. */
export function formulaOnce(element: Element, box: Box | null, outer: Box): Box | null {
  if (isFormulaTwin(element)) return null;
  const formula = box || element.tagName === 'script' ? formulaOf(element) : null;
  if (!formula) return box;
  const { tex, math, isDisplayed } = formula;
  const { start, end } = element;
  const content =
    tex === null ? math : { type: 'text' as const, text: tex, start, end, parent: null };
  if (!content) return box;
  return {
    element,
    display: isDisplayed ? 'block' : 'inline',
    layout: 'flow',
    visibility: (box ?? outer).visibility,
    whitespace: 'collapse',
    transform: 'none',
    children: [content],
  };
}
