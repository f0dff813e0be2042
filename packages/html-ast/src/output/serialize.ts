// https://html.spec.whatwg.org/#serialising-html-fragments
import { checkNode, isParent } from '../tree/nodes.js';
import type { ChildNode, Element, Node, ParentNode } from '../tree/types.js';
import { escapeAttributeValue, escapeText } from './escape.js';

/** Options of `serialize`. */
export interface SerializeOptions {
  /** Whether `<noscript>` holds raw text. The default is the flag on the root of the tree. */
  scripting?: boolean;
  /** Leave out an element's own tags, like `innerHTML`. The default is false. */
  inner?: boolean;
}

const enum Kind {
  Normal,
  Void,
  RawText,
  Noscript,
}

const KINDS = /* @__PURE__ */ kindTable();

function kindTable(): Map<string, Kind> {
  const voids =
    'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr';
  const rawText = 'iframe noembed noframes plaintext script style xmp';
  const kinds = new Map([['noscript', Kind.Noscript]]);
  for (const name of voids.split(' ')) kinds.set(name, Kind.Void);
  for (const name of rawText.split(' ')) kinds.set(name, Kind.RawText);
  return kinds;
}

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
  let html = '';
  while (level !== null) {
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
    html += startTagOf(child);
    const kind = kindOf(child);
    if (kind === Kind.Void) continue;
    const endTag = `</${child.tagName}>`;
    level = { children: childrenOf(child), next: 0, isRaw: isRaw(kind), endTag, outer: level };
  }
  return html;
}

/** About how long a node is when serialized, without what is inside it. */
export function ownLength(node: ChildNode): number {
  if (node.type !== 'element') return leafOf(node, false).length;
  const endTagLength = kindOf(node) === Kind.Void ? 0 : `</${node.tagName}>`.length;
  return startTagOf(node).length + endTagLength;
}

function startTagOf({ tagName, attributes }: Element): string {
  let tag = `<${tagName}`;
  for (const { name, value } of attributes) tag += ` ${name}="${escapeAttributeValue(value)}"`;
  return `${tag}>`;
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
  return KINDS.get(node.tagName) ?? Kind.Normal;
}

function childrenOf(parent: ParentNode): ChildNode[] {
  return ((parent.type === 'element' && parent.content) || parent).children;
}

function scriptingOf(node: Node): boolean {
  let root = node;
  while (root.parent !== null) root = root.parent;
  return 'scripting' in root && root.scripting;
}
