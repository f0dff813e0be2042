import type { Attribute, Node } from '@x/html-ast';
import type { ParseError, Position, Span, Token } from '@x/html-tokenizer';

/** A piece of a row: the CSS class that colours it, and its text. */
export type Part = [style: string, text: string];

/** One line of a list, and the source that it stands for. */
export interface Row extends Span {
  parts: Part[];
  depth?: number;
  isMatch?: boolean;
}

const MAX_LENGTH = 160;
const MAX_ATTRIBUTES = 20;

function clip(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

function tagParts(tagName: string, attributes: Attribute[], closer = '>'): Part[] {
  const parts: Part[] = [['tag', `<${clip(tagName)}`]];
  for (const { name, value } of attributes.slice(0, MAX_ATTRIBUTES)) {
    parts.push(['attribute', ` ${clip(name)}`]);
    if (value) parts.push(['value', `=${JSON.stringify(clip(value))}`]);
  }
  if (attributes.length > MAX_ATTRIBUTES) parts.push(['faint', ' …']);
  return [...parts, ['tag', closer]];
}

function describe(item: Node | Token): Part[] {
  switch (item.type) {
    case 'element': {
      const parts = tagParts(item.tagName, item.attributes);
      if (item.namespace !== 'html') parts.push(['badge', item.namespace]);
      if (item.origin !== 'source') parts.push(['badge', item.origin]);
      return parts;
    }
    case 'startTag':
      return tagParts(item.tagName, item.attributes, item.selfClosing ? ' />' : '>');
    case 'endTag':
      return [['tag', `</${clip(item.tagName)}>`]];
    case 'text':
      return [[/\S/.test(item.text) ? 'text' : 'faint', JSON.stringify(clip(item.text))]];
    case 'comment':
      return [['comment', `<!--${clip(item.text)}-->`]];
    case 'doctype':
      return [['doctype', `<!DOCTYPE ${clip(item.name ?? '')}>`]];
    case 'processingInstruction':
      return [['doctype', `<?${clip(item.target)} ${clip(item.data)}?>`]];
    case 'fragment':
      return [['faint', '#fragment']];
    case 'document':
      return [
        ['faint', '#document'],
        ['badge', item.mode],
      ];
  }
}

/** A node, without its children. */
export function nodeRow(node: Node): Row {
  return { start: node.start, end: node.end, parts: describe(node) };
}

/** A token or a node, after the place where it starts. */
export function placedRow(item: Node | Token, at: Position): Row {
  return { start: item.start, end: item.end, parts: [place(at), ...describe(item)] };
}

/** An error, after its place. */
export function errorRow({ start, end, code, message }: ParseError, at: Position): Row {
  return { start, end, parts: [place(at), ['code', code], ['prose', ` ${clip(message)}`]] };
}

function place({ line, column }: Position): Part {
  return ['place', `${line}:${column} `];
}
