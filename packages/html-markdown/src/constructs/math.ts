import type { Element } from '@x/html-ast';
import { attribute, isElement, keyword } from '@x/html-core/nodes';
import { type Construct, type Context, endBlock, inMark } from '../walker.js';
import { type Mark, SUBSCRIPT, SUPERSCRIPT } from '../writing/marks.js';
import { Place } from '../writing/unsafe.js';
import { enterSpaced } from './flow.js';
import { inertTex } from './tex.js';

const TEX_ENCODING = /^(?:application\/x-(?:la)?tex|(?:la)?tex)$/;

/** KaTeX and MediaWiki draw a formula themselves, and keep its MathML out of sight beside that. */
const WRAPPER_CLASS = /^(?:katex|mwe-math-element)(?: |$)/;

/** How the children after the first are set. */
const SCRIPTS = /* @__PURE__ */ new Map<string, Mark[]>([
  ['msup', [SUPERSCRIPT]],
  ['mover', [SUPERSCRIPT]],
  ['msub', [SUBSCRIPT]],
  ['munder', [SUBSCRIPT]],
  ['msubsup', [SUBSCRIPT, SUPERSCRIPT]],
  ['munderover', [SUBSCRIPT, SUPERSCRIPT]],
]);

/** The construct for a wrapper that shows one formula twice, and undefined for other elements. */
export function formulaIn(element: Element): Construct | undefined {
  if (element.children.length < 2 || !WRAPPER_CLASS.test(attribute(element, 'class') ?? '')) {
    return undefined;
  }
  const math = element.children.find(isElement)?.children.find(isElement);
  if (math?.namespace !== 'math') return undefined;
  return (_element, box, context, walker) => {
    if (box.visibility === 'visible')
      mathElement(math, walker.screen.rootBox(math), context, walker);
  };
}

export const mathElement: Construct = (element, box, context, walker) => {
  const { tagName } = element;
  const tex = tagName === 'math' && box.visibility === 'visible' ? texOf(element) : '';
  if (tex !== '') return writeTex(tex, keyword(element, 'display') === 'block', context);
  if (tagName === 'math' && box.display === 'block') return walker.enterBlock(box, context);
  if (tagName === 'mtr') return walker.enterBlock(box, context);
  if (tagName === 'mtd') return enterSpaced(box, context, walker);

  const { line } = context;
  const part = (index: number) => ({ ...box, children: box.children.slice(index, index + 1) });
  const scripts = SCRIPTS.get(tagName);
  if (scripts) {
    for (const [index, script] of [...scripts.entries()].reverse()) {
      walker.enter(part(index + 1), inMark(context, script));
    }
    walker.enter(part(0), context);
  } else {
    line.endWord();
    walker.enter(box, context, () => line.endWord());
  }
};

function texOf(math: Element): string {
  const semantics = math.children.find(isElement);
  const annotation = semantics?.children.find(
    (child): child is Element =>
      isElement(child) && TEX_ENCODING.test(keyword(child, 'encoding') ?? ''),
  );
  const [text] = annotation?.children ?? [];
  return text?.type === 'text' ? text.text : '';
}

function writeTex(tex: string, isDisplayed: boolean, context: Context): void {
  const { line, marks } = context;
  const source = inertTex(tex, (line.places & Place.Cell) !== 0);
  if (source === '') return;
  if (isDisplayed) endBlock(context);
  line.formula(isDisplayed ? `$$${source}$$` : `$${source}$`, marks);
  if (isDisplayed) endBlock(context);
}
