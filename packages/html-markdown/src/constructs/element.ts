// Which construct writes which element.
import { splitOnWhitespace } from '@x/html-core/ascii';
import type { Construct } from '../walker.js';
import {
  EMPHASIS,
  QUOTATION,
  STRIKETHROUGH,
  STRONG,
  SUBSCRIPT,
  SUPERSCRIPT,
} from '../writing/marks.js';
import { codeBlock, partOfCode } from './code-block.js';
import { definition, definitionList, term } from './definition-list.js';
import { block, button, leftOut, lineBreak, plain, thematicBreak } from './flow.js';
import { heading } from './heading.js';
import { image } from './image.js';
import { link } from './link.js';
import { checkbox, item, list } from './list.js';
import { formulaIn, mathElement } from './math.js';
import { code, marked } from './phrase.js';
import { quote } from './quote.js';
import { applyRule } from './rule.js';
import { table } from './table.js';

const CONSTRUCTS = /* @__PURE__ */ byName(() => [
  ['p', block],
  ['h1 h2 h3 h4 h5 h6', heading],
  ['blockquote', quote],
  ['ul ol menu dir', list],
  ['li', item],
  ['input', checkbox],
  ['dl', definitionList],
  ['dt summary', term],
  ['dd', definition],
  ['pre listing plaintext xmp', codeBlock],
  ['table', table],
  ['hr', thematicBreak],
  ['br', lineBreak],
  ['a', link],
  ['img', image],
  ['code kbd samp tt', code],
  ['em i cite dfn var', marked(EMPHASIS)],
  ['strong b', marked(STRONG)],
  ['del s strike', marked(STRIKETHROUGH)],
  ['sup', marked(SUPERSCRIPT)],
  ['sub', marked(SUBSCRIPT)],
  ['q', marked(QUOTATION)],
  ['button', button],
  ['select', leftOut],
]);

function byName(entries: () => [names: string, construct: Construct][]): Map<string, Construct> {
  return new Map(
    entries().flatMap(([names, construct]) =>
      splitOnWhitespace(names).map((name) => [name, construct]),
    ),
  );
}

export const writeElement: Construct = (element, box, context, walker) => {
  if (context.listing) return partOfCode(element, box, context, walker);
  if (applyRule(element, box, context, walker)) return;
  if (element.namespace === 'svg') return leftOut(element, box, context, walker);
  if (element.namespace === 'math') return mathElement(element, box, context, walker);
  const construct = CONSTRUCTS.get(element.tagName) ?? formulaIn(element) ?? plain;
  construct(element, box, context, walker);
};
