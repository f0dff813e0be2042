import type { ChildNode, Element } from '@x/html-ast';
import { attribute, isHtml } from '@x/html-core/nodes';
import { type Equation, type Formula, formulaOf, type TexSpan } from '@x/html-style/constructs';
import { type Box, boxWith } from '@x/html-style/screen';
import { inertTex } from '../tex/inert.js';
import { texFromKatex } from '../tex/katex.js';
import { mathJaxPart } from '../tex/mathjax.js';
import { texFromMathml, textIn } from '../tex/mathml.js';
import { mathText } from '../tex/symbols.js';
import {
  breakLine,
  type Construct,
  type Context,
  endBlock,
  type Walker,
  writeText,
} from '../walker.js';
import { CODE, withoutCode } from '../writing/marks.js';
import { Place } from '../writing/unsafe.js';

/** Stands for a `<br>`. The parser lets no text have it. */
const BREAK = '\0';
const MOST_NODES = 100;

/** The construct for an element that is a formula, and undefined for any other. */
export function formulaIn(element: Element): Construct | undefined {
  const formula = formulaOf(element);
  if (!formula) return undefined;
  return (_element, box, context) => {
    if (box.visibility === 'visible') writeTex(texOf(formula), formula.isDisplayed, context);
  };
}

/** Writes each row as one formula, and its number below it. */
export function writeEquations(
  equations: Equation[],
  box: Box,
  context: Context,
  walker: Walker,
): void {
  for (const { parts, number } of equations.toReversed()) {
    // What is entered last is written first.
    if (number) walker.enterBlock(boxWith(box, number.children, 'flow'), context);
    walker.enter(boxWith(box, []), context, () => {
      // Each part is made inert alone, since one may end in a comment.
      writeTex(parts.map((part) => inertTex(texOf(part), false)).join(' '), true, context);
    });
  }
}

function texOf({ tex, math, drawing }: Formula): string {
  if (tex !== null) return tex;
  if (math) return texFromMathml(math);
  if (!drawing) return '';
  const isKatex = attribute(drawing, 'class')?.includes('katex');
  if (isKatex) return texFromKatex(drawing);
  // Of a drawing that is built in another way, at least the characters are kept.
  return texFromMathml(drawing, mathJaxPart) || mathText(textIn(drawing));
}

/** Writes a text that may have TeX in it. A formula may go on past a `<br>`, into later texts. */
export function textWithTex(text: string, box: Box, context: Context, walker: Walker): void {
  if (context.marks.includes(CODE)) {
    writeText(text, box, context);
    return;
  }
  const run = linesAfter(walker.upcoming(MOST_NODES));
  const joined = text + run.map((node) => (node.type === 'text' ? node.text : BREAK)).join('');
  const across = run.length > 0 ? walker.tex.find(joined, box.element) : [];
  const isJoined = across.some(({ tex, isDisplayed }) => isDisplayed && tex.includes(BREAK));
  if (isJoined) walker.skip(run);
  writeSpans(
    isJoined ? joined : text,
    isJoined ? across : walker.tex.find(text, box.element),
    box,
    context,
  );
}

function linesAfter(nodes: readonly ChildNode[]): readonly ChildNode[] {
  const end = nodes.findIndex((node) => node.type !== 'text' && !isHtml(node, 'br'));
  return end === -1 ? nodes : nodes.slice(0, end);
}

function writeSpans(text: string, spans: TexSpan[], box: Box, context: Context): void {
  const writeLines = (part: string) => {
    for (const [index, line] of part.split(BREAK).entries()) {
      if (index > 0) breakLine(context);
      writeText(line, box, context);
    }
  };
  let written = 0;
  for (const { start, end, tex, isDisplayed } of spans) {
    writeLines(text.slice(written, start));
    writeTex(tex.replaceAll(BREAK, '\n'), isDisplayed, context);
    written = end;
  }
  writeLines(text.slice(written));
}

function writeTex(tex: string, isDisplayed: boolean, context: Context): void {
  const { line, marks } = context;
  const source = inertTex(tex, (line.places & Place.Cell) !== 0);
  if (source === '') return;
  if (isDisplayed) endBlock(context);
  line.formula(isDisplayed ? `$$${source}$$` : `$${source}$`, withoutCode(marks));
  if (isDisplayed) endBlock(context);
}
