// https://html.spec.whatwg.org/#serialising-html-fragments

import { detached } from '@x/html-core/engine';
import { escapeAttributeValue, escapeText } from '@x/html-core/escape';
import { checkNode, checkOptions } from '@x/html-core/guards';
import type { ChildNode, Element, Node, ParentNode } from '@x/html-core/nodes';
import { isParent } from '../tree/nodes.js';
import { Kind, type Spelling, spellingOf } from './spellings.js';

/** Options of `serialize`. */
export interface SerializeOptions {
  /** Whether `<noscript>` holds raw text. The default is the flag on the root of the tree. */
  scripting?: boolean;
  /** Leave out an element's own tags, like `innerHTML`. The default is false. */
  inner?: boolean;
}

/** Appending makes a tree of pieces. Joined this often, they are collected while still young. */
const STEPS_PER_BLOCK = 16_384;

/** A parent whose children are being written. */
interface Level {
  children: ChildNode[];
  next: number;
  isRaw: boolean;
  endTag: string;
  outer: Level | null;
}

/** The HTML of a node: an element with its own tags, a document or fragment whole. */
export function serialize(node: Node, options: SerializeOptions = {}): string {
  checkNode(node);
  // `map` passes an index.
  if (typeof options !== 'number') checkOptions(options, ['inner', 'scripting']);
  let { scripting } = options;
  const isRaw = (kind: Kind): boolean => {
    if (kind !== Kind.Noscript) return kind === Kind.RawText;
    scripting ??= scriptingOf(node);
    return scripting;
  };

  const onlyChildren = isParent(node) && (node.type !== 'element' || options.inner === true);
  let level: Level | null = {
    children: onlyChildren ? childrenOf(node) : [node as ChildNode],
    next: 0,
    isRaw: onlyChildren ? isRaw(kindOf(node)) : node.type === 'text' && isRaw(kindOf(node.parent)),
    endTag: '',
    outer: null,
  };
  let done = '';
  let html = '';
  for (let step = 1; level !== null; step++) {
    if (step % STEPS_PER_BLOCK === 0) {
      done += joined(html);
      html = '';
    }
    if (level.next === level.children.length) {
      html += level.endTag;
      level = level.outer;
      continue;
    }
    const child = level.children[level.next++] as ChildNode;
    if (child.type !== 'element') {
      html += leafOf(child, level.isRaw);
      continue;
    }
    const spelling = spellingOf(child.tagName);
    html += startTagOf(child, spelling);
    const kind = child.namespace === 'html' ? spelling.kind : Kind.Normal;
    if (kind === Kind.Void) continue;
    const { endTag } = spelling;
    level = { children: childrenOf(child), next: 0, isRaw: isRaw(kind), endTag, outer: level };
  }
  return detached(done + html);
}

/** Searching a string makes the engine join its pieces. */
function joined(html: string): string {
  /^/.test(html);
  return html;
}

/** About how long a node is when serialized, without what is inside it. */
export function ownLength(node: ChildNode): number {
  if (node.type !== 'element') return leafOf(node, false).length;
  const spelling = spellingOf(node.tagName);
  const endTag = kindOf(node) === Kind.Void ? '' : spelling.endTag;
  return startTagOf(node, spelling).length + endTag.length;
}

function startTagOf({ attributes }: Element, { opening, startTag }: Spelling): string {
  if (attributes.length === 0) return startTag;
  let tag = opening;
  let quote = '';
  for (const { name, value } of attributes) {
    tag = tag + quote + spellingOf(name).attribute + escapeAttributeValue(value);
    quote = '"';
  }
  return `${tag}">`;
}

function leafOf(node: Exclude<ChildNode, Element>, isRaw: boolean): string {
  switch (node.type) {
    case 'text':
      return isRaw ? node.text : escapeText(node.text);
    case 'comment':
      return `<!--${node.text}-->`;
    case 'doctype':
      return `<!DOCTYPE ${node.name}>`;
    case 'processingInstruction':
      return `<?${node.target} ${node.data}?>`;
  }
}

function kindOf(node: ParentNode | null): Kind {
  if (node?.type !== 'element' || node.namespace !== 'html') return Kind.Normal;
  return spellingOf(node.tagName).kind;
}

function childrenOf(parent: ParentNode): ChildNode[] {
  return ((parent.type === 'element' && parent.content) || parent).children;
}

function scriptingOf(node: Node): boolean {
  let root = node;
  while (root.parent !== null) root = root.parent;
  return 'scripting' in root && root.scripting;
}
