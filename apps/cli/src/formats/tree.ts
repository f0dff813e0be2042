import type { ChildNode, Element, Node, ParentNode } from '@x/html-ast';
import type { Colors } from 'picocolors/types.js';
import { escapeLine } from '../terminal.js';

/** Deeper nodes show their depth as a number, or the output would grow with its square. */
const MAX_INDENTED_DEPTH = 40;
const KEEPS_WHITESPACE = new Set(['listing', 'plaintext', 'pre', 'textarea', 'xmp']);

export interface TreeStyle {
  colors: Colors;
  /** Whether to show the text that only lays out the source. */
  whitespace: boolean;
}

/** A node whose children are being drawn. */
interface Level {
  children: Node[];
  next: number;
  /** The guides to the left of the children. */
  indent: string;
  keepsWhitespace: boolean;
}

/** Draws a tree, a line at a time. The lines are safe for a terminal. */
export function* drawTree(root: ParentNode, { colors, whitespace }: TreeStyle): Generator<string> {
  yield `${label(root, colors)}\n`;
  const levels = [levelOf(root, '', whitespace)];
  for (let level = levels.at(-1); level; level = levels.at(-1)) {
    const node = level.children[level.next++];
    if (node === undefined) {
      levels.pop();
      continue;
    }
    const isLast = level.next === level.children.length;
    const isIndented = levels.length <= MAX_INDENTED_DEPTH;
    const branch = isIndented ? (isLast ? '└─ ' : '├─ ') : `[${levels.length}] `;
    let line = colors.dim(level.indent + branch) + label(node, colors);
    if ('children' in node) {
      const guide = isIndented ? (isLast ? '   ' : '│  ') : '';
      const below = levelOf(node, level.indent + guide, level.keepsWhitespace);
      const [first] = below.children;
      if (first?.type === 'text' && below.children.length === 1) line += ` ${label(first, colors)}`;
      else levels.push(below);
    }
    yield `${line}\n`;
  }
}

function levelOf(node: ParentNode, indent: string, isInsidePre: boolean): Level {
  const element = node.type === 'element' ? node : null;
  const keepsWhitespace = isInsidePre || KEEPS_WHITESPACE.has(element?.tagName ?? '');
  const own = keepsWhitespace ? node.children : node.children.filter((child) => !isLayout(child));
  const children = element?.content ? [element.content, ...own] : own;
  return { children, next: 0, indent, keepsWhitespace };
}

/** A line break and the indentation around it. */
function isLayout(node: ChildNode): boolean {
  return node.type === 'text' && !/[^\t\n ]/.test(node.text) && node.text.includes('\n');
}

function label(node: Node, colors: Colors): string {
  switch (node.type) {
    case 'document':
      return (
        colors.bold('#document') +
        note(node.mode === 'no-quirks' ? '' : `${node.mode} mode`, colors)
      );
    case 'fragment':
      return colors.bold('#fragment');
    case 'element':
      return elementLabel(node, colors);
    case 'text':
      return quote(node.text);
    case 'comment':
      return colors.dim(escapeLine(`<!--${node.text}-->`));
    case 'processingInstruction':
      return colors.magenta(escapeLine(`<?${node.target} ${node.data}?>`));
    case 'doctype': {
      const ids = node.publicId || node.systemId ? [node.publicId, node.systemId].map(quote) : [];
      return colors.magenta(`<!DOCTYPE ${[escapeLine(node.name), ...ids].join(' ')}>`);
    }
  }
}

function elementLabel({ tagName, namespace, attributes, origin }: Element, colors: Colors): string {
  let text = colors.cyan(`<${escapeLine(tagName)}`);
  for (const { name, value } of attributes) {
    text += ` ${colors.yellow(escapeLine(name))}${value && `=${colors.green(quote(value))}`}`;
  }
  const notes = [namespace, origin].filter((word) => word !== 'html' && word !== 'source');
  return text + colors.cyan('>') + note(notes.join(', '), colors);
}

function note(text: string, colors: Colors): string {
  return text && colors.dim(` (${text})`);
}

function quote(text: string): string {
  return escapeLine(JSON.stringify(text));
}
