// Which construct writes which element.
import type { Element } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute } from '@x/html-core/nodes';
import {
  iconLabelOf,
  isCodeBlock,
  isCodeHeader,
  isDeclaredNote,
  isFormulaTwin,
  isSidenote,
  isSidenoteLabel,
  mayBeConstruct,
} from '@x/html-style/constructs';
import type { Box } from '@x/html-style/screen';
import type { Construct, Walker } from '../walker.js';
import { EMPHASIS, QUOTATION, STRIKETHROUGH, STRONG, SUBSCRIPT } from '../writing/marks.js';
import { calloutIn } from './callout.js';
import { codeBlock, partOfCode } from './code-block.js';
import { definition, definitionList, term } from './definition-list.js';
import { embed } from './embed.js';
import { block, button, leftOut, lineBreak, plain, thematicBreak } from './flow.js';
import { sidenote, unmarkedNote } from './footnote.js';
import { heading } from './heading.js';
import { icon, image } from './image.js';
import { link } from './link.js';
import { checkbox, item, list } from './list.js';
import { formulaIn } from './math.js';
import { code, marked, superscript } from './phrase.js';
import { quote } from './quote.js';
import { applyRule } from './rule.js';
import { emphasisBy, inStyle } from './styled.js';
import { table } from './table.js';
import { tabsIn } from './tabs.js';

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
  ['iframe frame embed object video audio', embed],
  ['code kbd samp tt', code],
  ['em i cite dfn var', marked(EMPHASIS)],
  ['strong b', marked(STRONG)],
  ['del s strike', marked(STRIKETHROUGH)],
  ['sup', superscript],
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

export const writeElement: Construct = (element, box, outer, walker) => {
  if (outer.listing) return partOfCode(element, box, outer, walker);
  if (applyRule(element, box, outer, walker)) return;
  const style = attribute(element, 'style');
  const context = style === null ? outer : inStyle(element, emphasisBy(style, walker), outer);
  constructOf(element, box, walker)(element, box, context, walker);
};

function constructOf(element: Element, box: Box, walker: Walker): Construct {
  const { namespace, tagName } = element;
  if (namespace === 'svg') return formulaIn(element) ?? iconIn(element) ?? leftOut;
  if (namespace === 'math' || tagName === 'script') return formulaIn(element) ?? plain;
  const byTag = CONSTRUCTS.get(tagName);
  if (byTag === image) return formulaIn(element) ?? image;
  const isByTag = byTag === link || byTag === table || !mayBeConstruct(element);
  if (isByTag) return byTag ?? plain;
  return byAttributes(element, box, walker) ?? byTag ?? plain;
}

function byAttributes(element: Element, box: Box, walker: Walker): Construct | undefined {
  if (isFormulaTwin(element) || isSidenoteLabel(element) || isCodeHeader(element)) return leftOut;
  if (isSidenote(element)) return sidenote;
  if (isDeclaredNote(element)) return unmarkedNote;
  return (
    formulaIn(element) ??
    calloutIn(element) ??
    tabsIn(element, walker) ??
    iconIn(element) ??
    (isCodeBlock(element, box) ? codeBlock : undefined)
  );
}

function iconIn(element: Element): Construct | undefined {
  const label = iconLabelOf(element);
  return label === null ? undefined : icon(label);
}
