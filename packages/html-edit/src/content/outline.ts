// The last guard against a corrupt page: the output is parsed, and must have the intended shape.
import type { ChildNode, Element, ParentNode } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import { TABLE_PARTS } from '@x/html-core/parsing';
import { contentsOf, describe, ROOTS } from '../elements.js';
import type { Root } from '../reading/read.js';
import type { Source } from '../source.js';
import { isCode } from '../template/restore.js';
import { LineList, type Lines } from './lines.js';

/**
 * A tree as a flat list, to compare. It leaves out what an edit may move without harm: whitespace,
 * and the bounds of `<html>`, `<head>` and `<body>`, which the parser always supplies. Template code
 * has a check of its own.
 */
export class Outline {
  /** Comments outside the body. The parser sorts later content in before them, so they have no order. */
  private readonly outerComments: [text: string, node: ChildNode][] = [];
  private readonly passedOver = new Set<Element>();
  private inText = false;
  /** How many elements are open, other than the roots. */
  private depth = 0;

  /** `bodyEnd` is the offset of the first `</body>` or `</html>`. */
  constructor(
    private readonly bodyEnd: number,
    private readonly source: Source,
    private readonly lines: Lines,
  ) {}

  open(element: Element, attributes = element.attributes, node: ChildNode = element): void {
    const { namespace, tagName } = element;
    if (this.comesAndGoes(element, node) && attributes.length === 0) {
      this.passedOver.add(element);
      return;
    }
    if (!isHtml(element, ROOTS)) this.depth++;
    else if (attributes.length === 0) return;
    let line = `<${namespace} ${tagName}`;
    for (const { name, value } of attributes) line += `\0${name}=${value}`;
    this.add(line, node);
  }

  close(element: Element, node: ChildNode = element): void {
    if (isHtml(element, ROOTS) || this.passedOver.delete(element)) return;
    this.depth--;
    this.add('>', node);
  }

  text(text: string, node: ChildNode): void {
    const visible = this.source.newCode.without(text).replace(/[\t\n\f\r ]+/g, '');
    if (visible === '') return;
    if (this.inText) this.lines.extend(visible);
    else this.add(`"${visible}`, node);
    this.inText = true;
  }

  /** A comment or a processing instruction, which is written at the offset `at`. */
  comment(text: string, parent: ParentNode | null, node: ChildNode, at = node.start): void {
    // A template is not given a `<body>` tag just to keep its first comment in the body.
    const isOuter = this.source.options.template
      ? this.depth === 0
      : parent?.type === 'document' || isHtml(parent, 'html') || isHtml(parent, 'head');
    if (isOuter || at > this.bodyEnd) this.outerComments.push([text, node]);
    else this.add(`!${text}`, node);
  }

  leaf(node: Exclude<ChildNode, Element>): void {
    if (node.type === 'text') this.text(node.text, node);
    else if (node.type === 'comment') this.comment(node.text, node.parent, node);
    else if (node.type === 'doctype') this.add(node.type, node);
    else if (!isCode(node)) this.comment(`${node.target} ${node.data}`, node.parent, node);
  }

  end(): void {
    this.outerComments.sort(([a], [b]) => Number(a > b) - Number(a < b));
    for (const [text, node] of this.outerComments) this.add(`?${text}`, node);
  }

  /** In a template, whether a `<tbody>` is implied depends on what its loops give. */
  private comesAndGoes(element: Element, node: ChildNode): boolean {
    const isImplied = node === element && element.origin === 'implied';
    return this.source.options.template && isImplied && isHtml(element, TABLE_PARTS);
  }

  private add(line: string, node: ChildNode): void {
    this.lines.add(line, node);
    this.inText = false;
  }
}

/** What `traverse` calls. `enter` returns the children to visit, or null to skip `leave` too. */
export interface Visitor {
  enter(node: ChildNode): readonly ChildNode[] | null;
  leave(element: Element): void;
}

export function traverse(document: Root, visitor: Visitor): void {
  const pending: (ChildNode | [Element])[] = document.children.toReversed();
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (Array.isArray(next)) {
      visitor.leave(next[0]);
      continue;
    }
    const children = visitor.enter(next);
    if (children === null || next.type !== 'element') continue;
    pending.push([next]);
    for (let i = children.length - 1; i >= 0; i--) pending.push(children[i] as ChildNode);
  }
}

/** An element's contents, unless the parser made them up. */
export function writtenContents(element: Element): readonly ChildNode[] {
  return isHtml(element, 'selectedcontent') ? [] : contentsOf(element);
}

/** Refuses `output`, whose body ends at `bodyEnd`, unless it has the `expected` outline. */
export function checkOutline(
  source: Source,
  output: Root,
  bodyEnd: number,
  expected: LineList,
): void {
  const actual = new LineList();
  const outline = new Outline(bodyEnd, source, actual);
  const hadHead = expected.nodes.some((node) => isHtml(node, 'head'));
  traverse(output, {
    enter(node) {
      if (node.type !== 'element') outline.leaf(node);
      // Once what stood before it is removed, a `<head>` tag counts again, with its attributes.
      else outline.open(node, isHtml(node, 'head') && !hadHead ? [] : node.attributes);
      return node.type === 'element' ? writtenContents(node) : null;
    },
    leave: (element) => outline.close(element),
  });
  outline.end();

  let index = expected.lines.findIndex((line, at) => line !== actual.lines[at]);
  if (index < 0 && actual.lines.length === expected.lines.length) return;
  if (index < 0) index = expected.lines.length;
  const node = expected.nodes[index] ?? expected.nodes.at(-1);
  source.refuse(node?.start ?? 0, explain(node, actual.nodes[index]));
}

function explain(expected: ChildNode | undefined, actual: ChildNode | undefined): string {
  const clone = [expected, actual].find(
    (node) => node?.type === 'element' && node.origin === 'clone',
  );
  if (clone !== undefined) {
    return `${describe(clone)} is misnested or never closed, and the edits would change what it covers`;
  }
  if (expected === undefined) return 'the edits would bring markup to life that the parser ignores';
  const subject = describe(expected);
  if (isFosterParented(expected)) {
    return `${subject} is written inside a table but belongs before it, and the edits would move or lose it`;
  }
  return `after the edits the parser would read ${subject} or what is around it differently, because the markup is misnested or unfinished, or cannot stand there`;
}

function isFosterParented(node: ChildNode): boolean {
  const siblings = node.parent?.children ?? [];
  const table = siblings.slice(siblings.indexOf(node) + 1).find((next) => isHtml(next, 'table'));
  return table !== undefined && table.start < node.end;
}
