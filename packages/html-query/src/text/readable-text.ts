import type { ChildNode, Element, Node } from '@x/html-ast';
import { htmlName } from '../elements.js';
import { checkNode } from '../guards.js';
import { words } from '../strings.js';
import { type Display, displayOf, shownChildren, whitespaceOf } from './default-styles.js';
import { transformed } from './math-italic.js';
import { textContent } from './text-content.js';
import { type Line, type Whitespace, Writer } from './writer.js';

/** These hold text that is never laid out, so when asked for by name they give it as it is. */
const RAW_TEXT = words('iframe noembed noframes script style textarea title');

/** What a node's ancestors decide about its text. */
export interface Surroundings {
  whitespace: Whitespace;
  scripting: boolean;
  quirks: boolean;
}

/** Where the separator after the latest row of a table, or cell of a row, would go. */
interface Series {
  gap: number;
}

/** An element whose children are being written. */
interface Frame {
  children: readonly ChildNode[];
  next: number;
  display: Display;
  breaks: number;
  whitespace: Whitespace;
  outerLine: Line | null;
  rows: Series;
  cells: Series;
}

/**
 * The text that a reader sees: what `innerText` gives under the browser's default styles. The node
 * itself is read as if it were shown, even where it or an ancestor is hidden.
 */
export function readableText(node: Node): string {
  checkNode(node);
  if (node.type === 'element' && RAW_TEXT.has(node.tagName)) return textContent(node);
  return readableTextIn(node, surroundingsOf(node));
}

export function surroundingsOf(node: Node): Surroundings {
  let root = node;
  while (root.parent) root = root.parent;
  const quirks = root.type === 'document' && root.mode === 'quirks';
  let whitespace: Whitespace | undefined;
  for (let at = node.parent; at?.type === 'element' && !whitespace; at = at.parent) {
    whitespace = whitespaceOf(at, quirks);
  }
  const scripting = 'scripting' in root && root.scripting;
  return { whitespace: whitespace ?? 'collapse', scripting, quirks };
}

/** `readableText`, for callers that read many nodes with the same surroundings. */
export function readableTextIn(node: Node, surroundings: Surroundings): string {
  const { scripting, quirks } = surroundings;
  const writer = new Writer();
  const top: Frame = {
    children: 'children' in node ? node.children : [node],
    next: 0,
    display: 'inline',
    breaks: 0,
    whitespace: surroundings.whitespace,
    outerLine: null,
    rows: { gap: -1 },
    cells: { gap: -1 },
  };
  if (node.type === 'element') {
    top.children = shownChildren(node, scripting);
    top.whitespace = whitespaceOf(node, quirks) ?? top.whitespace;
  }
  const frames = [top];
  for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
    const child = frame.children[frame.next++];
    if (child === undefined) {
      close(writer, frames.pop() as Frame);
    } else if (child.type === 'text') {
      writer.text(transformed(child), frame.whitespace);
    } else if (child.type === 'element') {
      const inner = frameFor(child, frame, surroundings);
      if (inner === null) continue;
      open(writer, inner);
      frames.push(inner);
    }
  }
  return writer.finish();
}

function frameFor(
  element: Element,
  outer: Frame,
  { scripting, quirks }: Surroundings,
): Frame | null {
  const display = displayOf(element, scripting);
  if (display === 'none') return null;
  const isBlock = display === 'block' || display === 'float';
  const isTable = element.tagName === 'table' || element.tagName === 'mtable';
  return {
    children: shownChildren(element, scripting),
    next: 0,
    display,
    breaks: htmlName(element) === 'p' ? 2 : Number(isBlock),
    whitespace: whitespaceOf(element, quirks) ?? outer.whitespace,
    outerLine: null,
    rows: isTable ? { gap: -1 } : outer.rows,
    cells: display === 'row' ? { gap: -1 } : outer.cells,
  };
}

function open(writer: Writer, frame: Frame): void {
  const { display, rows, cells } = frame;
  if (display === 'inline-block' || display === 'quoted') writer.inline('');
  if (display === 'word-break') writer.wordBreak();
  if (staysInLine(display)) return;
  if (display === 'inline-block' || display === 'float') frame.outerLine = writer.suspendLine();
  else writer.endLine();
  if (display === 'row' && rows.gap !== -1) writer.fill(rows.gap, '\n');
  if (display === 'cell' && cells.gap !== -1) writer.fill(cells.gap, '\t');
  if (display === 'break') writer.text('\n', 'preserve');
  writer.requireBreaks(frame.breaks);
}

function close(writer: Writer, { display, breaks, outerLine, rows, cells }: Frame): void {
  if (display === 'quoted') writer.inline('');
  if (staysInLine(display)) return;
  if (outerLine) writer.resumeLine(outerLine);
  else writer.endLine();
  if (display === 'row') rows.gap = writer.reserve();
  if (display === 'cell') cells.gap = writer.reserve();
  writer.requireBreaks(breaks);
}

function staysInLine(display: Display): boolean {
  return display === 'inline' || display === 'quoted' || display === 'word-break';
}
