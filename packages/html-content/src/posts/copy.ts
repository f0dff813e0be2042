// Copies the text of a post, with its quotes, code and pictures, and without its furniture.
import {
  appendChild,
  type ChildNode,
  createFragment,
  createText,
  type Element,
  type Fragment,
  type ParentNode,
  walk,
} from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, keyword } from '@x/html-core/nodes';
import type { Base } from '../content/base.js';
import { disarm } from '../content/disarm.js';
import { copyEmbed, sourceOf } from '../content/embeds.js';
import type { Layout, Part } from '../layout/layout.js';

const EMBEDS = /* @__PURE__ */ words('audio iframe img math picture video');

const DROPPED = /* @__PURE__ */ words(
  'base canvas embed input link meta object select svg textarea',
);

/** Only what is in them is copied. */
const UNWRAPPED = /* @__PURE__ */ words('body button dialog form html label noscript slot');

/** Copies what is in `body`, but for the parts that `omits` names. */
export function copyPost(
  body: Part,
  layout: Layout,
  omits: (part: Part) => boolean,
  base: Base | null,
): Fragment {
  const fragment = createFragment();
  const pending: [ChildNode, ParentNode][] = [];
  const open = ({ view }: Part, copy: ParentNode) => {
    for (const child of view.children.toReversed()) {
      if (child.type !== 'text' || view.visibility === 'visible') pending.push([child, copy]);
    }
  };
  const add = (parent: ParentNode, copy: Element) => {
    appendChild(parent, copy);
    return copy;
  };

  const keepsSpaces = body.view.whitespace !== 'collapse';
  open(body, keepsSpaces || body.tag === 'p' ? add(fragment, wrapperOf(body)) : fragment);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent] = next;
    if (node.type === 'text') {
      const { start, end } = node;
      appendChild(parent, Object.assign(createText(node.text), { start, end }));
    }
    const part = node.type === 'element' ? layout.partOf(node) : undefined;
    if (!part || isDropped(part) || omits(part)) continue;
    if (EMBEDS.has(part.tag)) {
      const copy = copyEmbed(part.element);
      if (copy) add(parent, copy);
    } else open(part, UNWRAPPED.has(part.tag) ? parent : add(parent, shellOf(part)));
  }
  for (const node of walk(fragment)) {
    if (node.type !== 'element') continue;
    disarm(node);
    base?.applyTo(node);
  }
  return fragment;
}

function isDropped({ tag, element, previous }: Part): boolean {
  if (tag === 'input') return keyword(element, 'type') !== 'checkbox';
  // It stands in for the lazy image before it, and one of them is enough.
  if (tag === 'noscript' && previous?.tag === 'img') {
    const image = copyEmbed(previous.element);
    return image !== null && sourceOf(image) !== sourceOf(previous.element);
  }
  return DROPPED.has(tag);
}

/** Like the element, but empty. A spoiler is opened. */
function shellOf({ element, tag }: Part): Element {
  const hides = (name: string, value: string) =>
    name === 'hidden' ||
    (name === 'style' && /display\s*:\s*none|visibility\s*:\s*hidden/i.test(value));
  const attributes = element.attributes
    .filter(({ name, value }) => !hides(name, value))
    .map((original) => ({ ...original }));
  if (tag === 'details' && attribute(element, 'open') === null)
    attributes.push({ name: 'open', value: '' });
  return { ...element, attributes, children: [], parent: null };
}

/** The body's own element, where the text needs it. */
function wrapperOf(body: Part): Element {
  const shell = shellOf(body);
  return body.tag === 'p' || body.tag === 'pre' ? shell : { ...shell, tagName: 'div' };
}
