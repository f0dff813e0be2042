// Copies the chosen lines of a page, each with the elements around it.
import {
  appendChild,
  createElement,
  createFragment,
  createText,
  type Element,
  type Fragment,
  type ParentNode,
  removeNode,
} from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, hasAttribute } from '@x/html-core/nodes';
import { type Block, type Box, type Leaf, Mark, type Media, type Page } from '../page/types.js';
import { copyEmbed, sourceOf } from './embeds.js';
import { type DataTable, TABLE_PARTS } from './tables.js';

/** Only what is in them is copied. */
const UNWRAPPED = /* @__PURE__ */ words('body button html label noscript slot');

/** They would hide their content or change its meaning, so each becomes a `<div>`. */
const NEUTRALIZED = /* @__PURE__ */ words('dialog form table');

/** Around the whole of the content, these say nothing. */
const WRAPPERS = /* @__PURE__ */ words('article center div font main section span');

const HIDING_ATTRIBUTES = /* @__PURE__ */ words('aria-hidden hidden popover style');

export function copyContent(
  page: Page,
  kept: Uint8Array,
  media: Media[],
  tables: DataTable[],
): Fragment {
  const copier = new Copier(kept, tables);
  let next = 0;
  for (let index = 0; index <= page.blocks.length; index++) {
    for (; media[next]?.before === index; next++) copier.addLine(media[next] as Media);
    if (kept[index]) copier.addLine(page.blocks[index] as Block);
  }
  return copier.fragment;
}

class Copier {
  readonly fragment = createFragment();
  /** Where the children of each box go. */
  private readonly copies = new Map<Box | null, ParentNode>([[null, this.fragment]]);
  private readonly tables: Map<Box, Box[]>;
  private readonly tableParts: Set<Box>;
  private readonly firstKept: number;
  private readonly lastKept: number;
  private lastLeaf: Leaf | undefined;
  /** The latest image, if no text has followed it, and whether its address is surely the real one. */
  private lastImage: { copy: Element; wasLazy: boolean } | undefined;

  constructor(kept: Uint8Array, tables: DataTable[]) {
    this.tables = new Map(tables.map(({ box, parts }) => [box, parts]));
    this.tableParts = new Set(tables.flatMap(({ box, parts }) => [box, ...parts]));
    this.firstKept = kept.indexOf(1);
    this.lastKept = kept.lastIndexOf(1);
  }

  addLine({ leaves }: Block | Media): void {
    const [first] = leaves;
    if (first && this.runsOnFrom(first)) {
      const parent = this.open(first.box.container as Box);
      for (let i = 0; i < 2; i++) appendChild(parent, createElement('br'));
    }
    for (const leaf of leaves) this.addLeaf(leaf);
    this.lastLeaf = leaves.at(-1);
  }

  /** Whether all that parted two lines was a block that is left out. */
  private runsOnFrom(leaf: Leaf): boolean {
    const last = this.lastLeaf;
    if (!last || last.box.container !== leaf.box.container) return false;
    return ![last, leaf].some(
      ({ node }) => node.type === 'element' && /^[bh]r$/.test(node.tagName),
    );
  }

  private addLeaf({ node, box, isApart }: Leaf): void {
    if (node.type === 'element') this.addEmbed(node, box);
    if (node.type !== 'text') return;
    const text = createText(isApart ? ` ${node.text}` : node.text);
    appendChild(this.open(box), Object.assign(text, { start: node.start, end: node.end }));
    if (this.lastImage && node.text.trim() !== '') this.lastImage = undefined;
  }

  private addEmbed(element: Element, box: Box): void {
    const copy = copyEmbed(element);
    const last = this.lastImage;
    if (element.tagName === 'img') {
      this.lastImage = copy ? { copy, wasLazy: sourceOf(copy) !== sourceOf(element) } : undefined;
      // The image in a <noscript> stands in for the lazy one before it, and one of them is enough.
      if (copy && last && box.element.tagName === 'noscript') {
        this.lastImage = undefined;
        if (last.wasLazy) return;
        removeNode(last.copy);
      }
    }
    if (copy) appendChild(this.open(box), copy);
  }

  /** The copy of a box, which is made along with its ancestors when something first goes in it. */
  private open(box: Box): ParentNode {
    const known = this.copies.get(box);
    if (known) return known;
    const missing: Box[] = [];
    for (let at: Box | null = box; at && !this.copies.has(at); at = at.parent) missing.push(at);
    for (const at of missing.reverse()) {
      if (this.copies.has(at)) continue;
      const parent = this.copies.get(at.parent) as ParentNode;
      const copy = this.shellOf(at);
      if (copy) appendChild(parent, copy);
      this.copies.set(at, copy ?? parent);
      // Empty cells keep the others in their columns. Data tables do not nest, nor does this call.
      for (const part of this.tables.get(at) ?? []) this.open(part);
    }
    return this.copies.get(box) as ParentNode;
  }

  /** An element like the box's but empty, or null if it is to be unwrapped. */
  private shellOf(box: Box): Element | null {
    const { element, parent } = box;
    if (!parent || UNWRAPPED.has(element.tagName)) return null;
    const isLayout =
      (NEUTRALIZED.has(element.tagName) || TABLE_PARTS.has(element.tagName)) &&
      !this.tableParts.has(box);
    const tagName = isLayout ? 'div' : element.tagName;
    const holdsAll = box.first <= this.firstKept && this.lastKept < box.end;
    const isWrapper = holdsAll && (WRAPPERS.has(tagName) || tagName.includes('-'));
    const namesSection = tagName === 'section' && hasAttribute(element, 'id');
    if (isWrapper && !namesSection && !affectsText(element)) return null;

    const attributes = element.attributes
      .filter(({ name }) => !(box.marks & Mark.Folded && HIDING_ATTRIBUTES.has(name)))
      .map((original) => ({ ...original }));
    if (tagName === 'details' && !hasAttribute(element, 'open'))
      attributes.push({ name: 'open', value: '' });
    return { ...element, tagName, attributes, children: [], parent: null };
  }
}

function affectsText(element: Element): boolean {
  return (
    attribute(element, 'dir') === 'rtl' || /white-space/i.test(attribute(element, 'style') ?? '')
  );
}
