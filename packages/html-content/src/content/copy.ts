// Copies the chosen lines of a page, each with the elements around it.
import {
  appendChild,
  createElement,
  createFragment,
  type Element,
  type Fragment,
  type ParentNode,
  removeNode,
  type Text,
  walk,
} from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, hasAttribute } from '@x/html-core/nodes';
import { calloutOf, mayHoldTex, TexInText } from '@x/html-style/constructs';
import { type Block, type Box, type Leaf, Mark, type Media, type Page } from '../page/types.js';
import type { Base } from './base.js';
import { disarm } from './disarm.js';
import { copyEmbed, emptyCopy, imageIn, sourceOf } from './embeds.js';
import { KeptBoxes, Role } from './kept-boxes.js';
import { type Structures, TABLE_PARTS } from './structures.js';

/** Only what is in them is copied. */
const UNWRAPPED = /* @__PURE__ */ words('body button html label noscript slot');

/** They would hide their content or change its meaning, so each becomes a `<div>`. */
const NEUTRALIZED = /* @__PURE__ */ words('dialog form table');

/** Around the whole of the content, these say nothing. */
const WRAPPERS = /* @__PURE__ */ words('article center div font main section span');

const HIDING_ATTRIBUTES = /* @__PURE__ */ words('aria-hidden hidden popover style');

/** What is to be copied. */
export interface Chosen {
  /** 1 for each block that is kept. */
  kept: Uint8Array;
  media: Media[];
}

export function copyContent(
  page: Page,
  { kept, media }: Chosen,
  structures: Structures,
  base: Base | null,
): Fragment {
  const lines: Leaf[][] = [];
  let next = 0;
  for (let index = 0; index <= page.blocks.length; index++) {
    for (; media[next]?.before === index; next++) lines.push((media[next] as Media).leaves);
    if (kept[index]) lines.push((page.blocks[index] as Block).leaves);
  }
  const copier = new Copier(page, kept, new KeptBoxes(page, lines, kept, structures), base);
  for (const line of lines) copier.addLine(line);
  copier.openBefore(page.boxes.length);
  return copier.fragment;
}

class Copier {
  readonly fragment = createFragment();
  /** Where the children of each box go. */
  private readonly copies: ParentNode[];
  /** How many boxes have been copied or passed over. */
  private opened = 1;
  private readonly firstKept: number;
  private readonly lastKept: number;
  private readonly tex: TexInText;
  private lastLeaf: Leaf | undefined;
  /** The latest image, if no text has followed it, and whether its URL is surely the real one. */
  private lastImage: { copy: Element; wasLazy: boolean } | undefined;

  constructor(
    private readonly page: Page,
    private readonly kept: Uint8Array,
    private readonly keptBoxes: KeptBoxes,
    private readonly base: Base | null,
  ) {
    this.fragment.source = page.root.source;
    this.copies = new Array(page.boxes.length);
    this.copies[0] = this.fragment;
    this.firstKept = kept.indexOf(1);
    this.lastKept = kept.lastIndexOf(1);
    this.tex = new TexInText(page.root);
  }

  addLine(leaves: Leaf[]): void {
    const [first] = leaves;
    if (first && this.runsOnFrom(first)) {
      const parent = this.copyOf(first.box.container as Box);
      for (let i = 0; i < 2; i++) appendChild(parent, createElement('br'));
    }
    for (const leaf of leaves) {
      this.openBefore(leaf.boxesBefore);
      if (leaf.node.type === 'text') this.addText(leaf.node, leaf);
      else if (leaf.node.type === 'element') this.addEmbed(leaf.node, leaf.box);
    }
    this.lastLeaf = leaves.at(-1);
  }

  /** Copies the kept boxes up to this index, without their text. */
  openBefore(end: number): void {
    for (; this.opened < end; this.opened++) {
      const role = this.keptBoxes.roles[this.opened] as Role;
      if (role === Role.None) continue;
      const box = this.page.boxes[this.opened] as Box;
      const parent = this.copyOf(box.parent as Box);
      const copy = this.shellOf(box, role);
      if (copy) appendChild(parent, copy);
      this.copies[box.index] = copy ?? parent;
    }
  }

  private copyOf({ index }: Box): ParentNode {
    return this.copies[index] as ParentNode;
  }

  /** Whether all that divided two lines was a block that is left out. */
  private runsOnFrom(leaf: Leaf): boolean {
    const last = this.lastLeaf;
    if (!last || last.box.container !== leaf.box.container) return false;
    return ![last, leaf].some(
      ({ node }) => node.type === 'element' && /^[bh]r$/.test(node.tagName),
    );
  }

  private addText({ text, start, end }: Text, { box, isApart }: Leaf): void {
    let parent = this.copyOf(box);
    // The page's script would have told that this is TeX, and the copy has no scripts.
    if (
      !(box.marks & Mark.Code) &&
      mayHoldTex(text) &&
      this.tex.find(text, box.element).length > 0
    ) {
      const span = createElement('span', { class: 'tex2jax_process' });
      appendChild(parent, Object.assign(span, { start, end }));
      parent = span;
    }
    parent.children.push({ type: 'text', parent, start, end, text: isApart ? ` ${text}` : text });
    if (this.lastImage && text.trim() !== '') this.lastImage = undefined;
  }

  private addEmbed(element: Element, box: Box): void {
    const copy = copyEmbed(element);
    const image = imageIn(element);
    if (image) {
      const last = this.lastImage;
      const wasLazy = copy !== null && sourceOf(imageIn(copy) ?? copy) !== sourceOf(image);
      this.lastImage = copy ? { copy, wasLazy } : undefined;
      // The image in a <noscript> stands in for the lazy one before it, and one of them is enough.
      if (copy && last && [box, box.parent].some((at) => at?.element.tagName === 'noscript')) {
        this.lastImage = undefined;
        if (last.wasLazy) return;
        removeNode(last.copy);
      }
    }
    if (!copy) return;
    for (const node of walk(copy)) if (node.type === 'element') this.finish(node);
    appendChild(this.copyOf(box), copy);
  }

  /** An element like the box's but empty, or null if it is to be unwrapped. */
  private shellOf(box: Box, role: Role): Element | null {
    const { element } = box;
    if (UNWRAPPED.has(element.tagName)) return null;
    const isLayout = NEUTRALIZED.has(element.tagName) || TABLE_PARTS.has(element.tagName);
    const tagName = isLayout && role !== Role.Tabular ? 'div' : element.tagName;
    if ((WRAPPERS.has(tagName) || tagName.includes('-')) && this.onlyWraps(box)) return null;

    const shell = emptyCopy(element);
    if (role === Role.Anchor) keepAttributes(shell, (name) => name === 'id' || name === 'name');
    if (box.marks & Mark.Folded) keepAttributes(shell, (name) => !HIDING_ATTRIBUTES.has(name));
    if (tagName === 'details' && !hasAttribute(element, 'open')) {
      shell.attributes.push({ name: 'open', value: '' });
    }
    this.finish(shell);
    shell.tagName = tagName;
    return shell;
  }

  /** Whether a box is around all of the content, and adds nothing to it. */
  private onlyWraps(box: Box): boolean {
    const { element, first, end } = box;
    if (first > this.firstKept && this.firstKept !== -1) return false;
    if (this.lastKept >= end) return false;
    const opening = this.page.blocks[first];
    // What is around a listing may name its language.
    if (end - first === 1 && opening && opening.box.marks & Mark.Code) return false;
    const isSection = element.tagName === 'section' || (this.kept[first] && opening?.level);
    if (isSection ? hasAttribute(element, 'id') : this.keptBoxes.isLinkedTo(box)) return false;
    return !affectsText(element) && calloutOf(element) === null;
  }

  private finish(element: Element): void {
    disarm(element);
    this.base?.applyTo(element);
  }
}

function keepAttributes(element: Element, isKept: (name: string) => boolean): void {
  element.attributes = element.attributes.filter(({ name }) => isKept(name));
}

function affectsText(element: Element): boolean {
  return (
    attribute(element, 'dir') === 'rtl' || /white-space/i.test(attribute(element, 'style') ?? '')
  );
}
