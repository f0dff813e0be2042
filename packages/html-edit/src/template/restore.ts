// Puts the code that was hidden from the parser back into its tree, as it is written.
import {
  type Attribute,
  type ChildNode,
  type Element,
  type Node,
  type ParentNode,
  replaceChildren,
  type Span,
  type Text,
  walk,
} from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { noteCode } from '@x/html-core/markup';
import { overlapping } from '@x/html-core/spans';
import { attributeSpans } from '@x/html-tokenizer';
import type { Code } from '../dialects/dialect.js';
import { adoptContent, decodesReferences, textModeOf } from '../elements.js';
import type { Reading, ReadOptions } from '../reading/read.js';
import { decode, type Place } from '../writing/stretch.js';
import { isShort, textFiller } from './hide.js';
import { wholeWords } from './words.js';

/** The target of the processing instructions that stand for code. */
const TARGET = 'template';

export function isCode(node: Node): boolean {
  return node.type === 'processingInstruction' && node.target === TARGET;
}

export function restoreCode(html: string, { markup, root, code }: Reading, options: ReadOptions) {
  /** What is written at `span`, with all but its code decoded. */
  const readAround = (span: Span, place: Place, holder?: Attribute | Text): string => {
    const spans: Code[] = [];
    let text = '';
    let from = span.start;
    for (const each of overlapping(code, span)) {
      text += decode(html.slice(from, each.start), place);
      spans.push({ ...each, start: text.length, end: text.length + each.end - each.start });
      text += html.slice(each.start, each.end);
      from = each.end;
    }
    text += decode(html.slice(from, span.end), place);
    if (holder && spans.length > 0) {
      const words = place === 'attribute' ? wholeWords(text, spans) : [];
      noteCode(holder, {
        spans,
        words: words.map(({ start, end }) => text.slice(start, end)).join(' '),
      });
    }
    return text;
  };

  const restoreValues = ({ attributes, start, contentStart }: Element) => {
    if (overlapping(code, { start, end: contentStart }).length === 0) return;
    const byName = new Map(attributes.map((each) => [asciiLowerCase(each.name), each]));
    for (const { name, value, isDuplicate } of attributeSpans(markup, start)) {
      const attribute = byName.get(name);
      if (attribute && value && !isDuplicate)
        attribute.value = readAround(value, 'attribute', attribute);
    }
  };

  const restoreText = (node: Text) => {
    const mode = textModeOf(node.parent, options.scripting ?? false);
    if (mode !== 'data' && !options.xhtml) {
      // This also brings back the marks of a CDATA section, which are text in HTML.
      node.text = readAround(node, decodesReferences(mode) ? 'text' : 'raw', node);
      return;
    }
    let restored = '';
    let from = 0;
    for (const span of overlapping(code, node)) {
      const at = isShort(span) ? -1 : node.text.indexOf(textFiller(span), from);
      if (at < 0) continue;
      restored += node.text.slice(from, at) + html.slice(span.start, span.end);
      from = at + span.end - span.start;
    }
    node.text = restored + node.text.slice(from);
  };

  /** Short code was read as spaces, and so is part of a text. */
  const splitAtCode = (node: ChildNode): ChildNode[] => {
    const spans = node.type === 'text' ? overlapping(code, node) : [];
    if (node.type !== 'text' || spans.length === 0) return [node];
    const textAt = (start: number, end: number): Text => {
      return { ...node, parent: null, start, end, text: decode(markup.slice(start, end), 'text') };
    };
    if (!spans.every(isShort) || textAt(node.start, node.end).text !== node.text) return [node];
    const nodes = spans.flatMap(({ start, end }, index): ChildNode[] => [
      textAt(spans[index - 1]?.end ?? node.start, start),
      {
        type: 'processingInstruction',
        parent: null,
        start,
        end,
        target: TARGET,
        data: html.slice(start, end),
      },
    ]);
    nodes.push(textAt((spans.at(-1) as Span).end, node.end));
    return nodes.filter(({ start, end }) => start < end);
  };

  const withShortCode = new Set<ParentNode>();
  for (const node of walk(root, { templates: !options.template })) {
    if (node.type === 'element') restoreValues(node);
    if (!options.template) continue;
    if (node.type === 'element') {
      adoptContent(node);
    } else if (node.type === 'text') {
      restoreText(node);
      if (overlapping(code, node).some(isShort)) withShortCode.add(node.parent as ParentNode);
    } else if (node.type === 'comment' && markup.startsWith('<!--', node.start)) {
      const length = /--!?>$/.exec(markup.slice(node.start, node.end))?.index;
      if (length === undefined || overlapping(code, node).length === 0) continue;
      node.text = readAround(
        { start: node.start + '<!--'.length, end: node.start + length },
        'raw',
      );
    } else if (node.type === 'processingInstruction' && overlapping(code, node).length > 0) {
      Object.assign(node, { target: TARGET, data: html.slice(node.start, node.end) });
    }
  }
  for (const parent of withShortCode) {
    if (textModeOf(parent, options.scripting ?? false) !== 'data') continue;
    replaceChildren(parent, parent.children.flatMap(splitAtCode));
  }
}
