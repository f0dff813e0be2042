import type { Attribute, Node } from '@x/html-ast';
import type { ParseError, Position, Span, Token } from '@x/html-tokenizer';
import type { Omission } from './omissions.js';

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

const REASONS: Record<Omission['reason'], string> = {
  unsafe: 'no policy keeps it',
  policy: 'not in this policy',
  address: 'its URL is not allowed',
  hidden: 'it was hidden',
  unstable: 'it could be read differently',
  ignored: 'a browser ignores it here',
  outer: 'the result goes inside another page',
  repeated: 'the tag has it already',
  unfinished: 'the source ends inside one',
};

const KINDS: Partial<Record<Omission['type'], string>> = {
  processingInstruction: 'instruction',
  startTag: 'start tag',
  endTag: 'end tag',
};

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

function describe(item: Node | Token, source: string): Part[] {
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
      return [['doctype', clip(source.slice(item.start, item.end)).replace(/\s+/g, ' ')]];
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
export function nodeRow(node: Node, source: string): Row {
  return { start: node.start, end: node.end, parts: describe(node, source) };
}

/** A token or a node, after the place where it starts. */
export function placedRow(item: Node | Token, source: string, at: Position): Row {
  return { start: item.start, end: item.end, parts: [place(at), ...describe(item, source)] };
}

/** An error, after its place. */
export function errorRow({ start, end, code, message }: ParseError, at: Position): Row {
  return { start, end, parts: [place(at), ['code', code], ['prose', ` ${message}`]] };
}

/** Something that the sanitized HTML lacks, and why. */
export function omissionRow({ start, end, type, name, reason }: Omission, at: Position): Row {
  const kind = KINDS[type] ?? type;
  const subject: Part[] = name ? [['code', `${clip(name)} `]] : [];
  return { start, end, parts: [place(at), ...subject, ['prose', `${kind}: ${REASONS[reason]}`]] };
}

function place({ line, column }: Position): Part {
  return ['place', `${line}:${column} `];
}
