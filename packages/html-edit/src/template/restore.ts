// Puts the code that was hidden from the parser back into its tree, as it is written.
import { type Element, type Node, type Span, type Text, walk } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { overlapping } from '@x/html-core/spans';
import { attributeSpans } from '@x/html-tokenizer';
import { adoptContent, decodesReferences, textModeOf } from '../elements.js';
import type { EditOptions } from '../types.js';
import { decode, type Place } from '../writing/stretch.js';
import { textFiller } from './hide.js';

interface Parsed {
  markup: string;
  root: Node;
  code: readonly Span[];
}

export function restoreCode(html: string, { markup, root, code }: Parsed, options: EditOptions) {
  /** What is written at `span`, with all but its code decoded. */
  const readAround = (span: Span, place: Place): string => {
    let text = '';
    let from = span.start;
    for (const { start, end } of overlapping(code, span)) {
      text += decode(html.slice(from, start), place) + html.slice(start, end);
      from = end;
    }
    return text + decode(html.slice(from, span.end), place);
  };

  const restoreValues = ({ attributes, start, contentStart }: Element) => {
    if (overlapping(code, { start, end: contentStart }).length === 0) return;
    const byName = new Map(attributes.map((each) => [asciiLowerCase(each.name), each]));
    for (const { name, value, isDuplicate } of attributeSpans(markup, start)) {
      const attribute = byName.get(name);
      if (attribute && value && !isDuplicate) attribute.value = readAround(value, 'attribute');
    }
  };

  const restoreText = (node: Text) => {
    const mode = textModeOf(node.parent, options.scripting ?? false);
    if (mode !== 'data' && !options.xhtml) {
      // This also brings back the marks of a CDATA section, which are text in HTML.
      node.text = readAround(node, decodesReferences(mode) ? 'text' : 'raw');
      return;
    }
    let restored = '';
    let from = 0;
    for (const span of overlapping(code, node)) {
      const at = node.text.indexOf(textFiller(span), from);
      if (at < 0) continue;
      restored += node.text.slice(from, at) + html.slice(span.start, span.end);
      from = at + span.end - span.start;
    }
    node.text = restored + node.text.slice(from);
  };

  for (const node of walk(root)) {
    if (node.type === 'element') {
      restoreValues(node);
      adoptContent(node);
    } else if (node.type === 'text') {
      restoreText(node);
    } else if (node.type === 'comment' && markup.startsWith('<!--', node.start)) {
      const length = /--!?>$/.exec(markup.slice(node.start, node.end))?.index;
      if (length === undefined || overlapping(code, node).length === 0) continue;
      node.text = readAround(
        { start: node.start + '<!--'.length, end: node.start + length },
        'raw',
      );
    } else if (node.type === 'processingInstruction' && overlapping(code, node).length > 0) {
      Object.assign(node, { target: 'template', data: html.slice(node.start, node.end) });
    }
  }
}
