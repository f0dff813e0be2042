import type { Element, ParentNode } from '@x/html-core/nodes';
import type { Span } from '@x/html-tokenizer';
import { setEndTag } from '../tree/nodes.js';
import type { FormattingEntry } from './formatting-list.js';
import { Landmarks } from './landmarks.js';
import { flagsOf, Is, Tag } from './tags.js';

/** A place on the stack. "Above" is nearer the current node, so deeper in the tree. */
export interface OpenElement {
  element: Element;
  /** Where children go: the element, its template contents, or the root of a fragment. */
  container: ParentNode;
  tag: Tag;
  flags: Is;
  /** Never less than the rank of anything below. */
  rank: number;
  isOpen: boolean;
  below: OpenElement;
  above: OpenElement | null;
  /** The nearest element below with the same tag. It may have been removed since. */
  namesake: OpenElement | undefined;
  /** Its entry in the list of active formatting elements. */
  entry: FormattingEntry | null;
}

type Index = (OpenElement | undefined)[];

/** So few elements are looked through in less time than it takes to set up an index. */
const SHALLOW = 8;

/** Copied for each index. An array without holes keeps V8's stores to it on their fastest path. */
const NO_ELEMENTS = /* @__PURE__ */ Array.from({ length: Tag.Count }, () => undefined);

/** Who is told of the two things that the stack cannot deal with itself. */
export interface StackOwner {
  onWatchedClosed(open: OpenElement): void;
  onTooDeep(): never;
}

/**
 * The stack of open elements. It is a linked list, because the adoption agency changes its middle,
 * and it knows the topmost element of each tag, so that no question about it needs a walk.
 * https://html.spec.whatwg.org/#the-stack-of-open-elements
 */
export class OpenElements {
  /** Stands for the document, below `<html>`, so that there always is a current node. */
  readonly floor: OpenElement;
  current: OpenElement;
  depth = 0;
  /** Where the token being processed starts, and so where elements without an end tag end. */
  offset = 0;

  /** Made once the stack is no longer shallow, which that of a small fragment always is. */
  private topmostByTag: Index | null = null;
  private lastRank = 0;
  private landmarks: Landmarks | null = null;

  constructor(
    root: ParentNode,
    private readonly maxDepth: number,
    private readonly owner: StackOwner,
  ) {
    // Nothing asks for the element of the floor, or for what is below it.
    const nothing = null as never;
    this.floor = place(nothing, Tag.None, flagsOf(Tag.Html), 0, nothing);
    this.floor.container = root;
    this.current = this.floor;
  }

  push(element: Element, tag: Tag, flags: Is): OpenElement {
    if (++this.depth > this.maxDepth) this.owner.onTooDeep();
    const open = place(element, tag, flags, ++this.lastRank, this.current);
    this.current.above = open;
    this.current = open;
    if (this.topmostByTag !== null) addTo(this.topmostByTag, open);
    else if (this.depth > SHALLOW) this.makeIndex();
    return open;
  }

  /** Pops the current node, which has no end tag. */
  pop(): void {
    this.popAt(this.offset, this.offset);
  }

  /** Pops the current node, which `endTag` closes. */
  popWith(endTag: Span): void {
    this.popAt(endTag.start, endTag.end);
  }

  /** Pops elements until `open` is the current node. */
  popAbove(open: OpenElement): void {
    while (this.current !== open) this.pop();
  }

  /** Pops up to and including `open`, which has no end tag. */
  popThrough(open: OpenElement): void {
    this.popAbove(open);
    this.pop();
  }

  /** Pops up to and including `open`, which `endTag` closes. */
  close(open: OpenElement, endTag: Span): void {
    this.popAbove(open);
    this.popWith(endTag);
  }

  /** https://html.spec.whatwg.org/#generate-implied-end-tags */
  generateImpliedEndTags(except: Tag = Tag.None): void {
    while (this.current.flags & Is.ImpliedEnd && this.current.tag !== except) this.pop();
  }

  /** Takes an element out from anywhere. Its span is left to the caller. */
  remove(open: OpenElement): void {
    this.unlink(open);
    this.leave(open);
  }

  /** Moves an element up to just above `block`. It must not pass another with its tag. */
  moveAbove(open: OpenElement, block: OpenElement): void {
    this.unlink(open);
    open.rank = block.rank;
    open.below = block;
    open.above = block.above;
    if (block.above === null) this.current = open;
    else block.above.below = open;
    block.above = open;
  }

  topmost(tag: Tag): OpenElement | undefined {
    const index = this.topmostByTag;
    if (index === null) return this.search(tag);
    let open = tag < index.length ? index[tag] : undefined;
    while (open !== undefined && !open.isOpen) open = index[tag] = open.namesake;
    return open;
  }

  /** The topmost element that has any of these tags. */
  topmostOf(tags: readonly Tag[]): OpenElement | undefined {
    let found: OpenElement | undefined;
    for (const tag of tags) {
      const open = this.topmost(tag);
      if (open !== undefined && (found === undefined || open.rank > found.rank)) found = open;
    }
    return found;
  }

  /** Returns `open` unless an element of the category `boundary` is above it. */
  reach(open: OpenElement | undefined, boundary: Is): OpenElement | undefined {
    if (open === undefined || open === this.current) return open;
    this.landmarks ??= new Landmarks();
    return this.landmarks.topRank(boundary, this.current) > open.rank ? undefined : open;
  }

  /** https://html.spec.whatwg.org/#has-an-element-in-scope */
  inScope(tag: Tag): OpenElement | undefined {
    return this.reach(this.topmost(tag), Is.ScopeBoundary);
  }

  /** https://html.spec.whatwg.org/#has-an-element-in-list-item-scope */
  inListItemScope(tag: Tag): OpenElement | undefined {
    return this.unlessBelow(Tag.Ol, this.unlessBelow(Tag.Ul, this.inScope(tag)));
  }

  /** https://html.spec.whatwg.org/#has-an-element-in-button-scope */
  inButtonScope(tag: Tag): OpenElement | undefined {
    return this.unlessBelow(Tag.Button, this.inScope(tag));
  }

  /** https://html.spec.whatwg.org/#has-an-element-in-table-scope */
  inTableScope(tag: Tag): OpenElement | undefined {
    return this.unlessBelow(Tag.Table, this.unlessBelow(Tag.Template, this.topmost(tag)));
  }

  private unlessBelow(tag: Tag, open: OpenElement | undefined): OpenElement | undefined {
    if (open === undefined || open === this.current) return open;
    return (this.topmost(tag)?.rank ?? 0) > open.rank ? undefined : open;
  }

  private search(tag: Tag): OpenElement | undefined {
    let open = this.current;
    while (open.tag !== tag && open !== this.floor) open = open.below;
    return open === this.floor ? undefined : open;
  }

  private makeIndex(): void {
    this.topmostByTag = NO_ELEMENTS.slice();
    for (let open = this.floor.above; open !== null; open = open.above)
      addTo(this.topmostByTag, open);
  }

  private popAt(contentEnd: number, end: number): void {
    const open = this.current;
    setEndTag(open.element, contentEnd, end);
    if (this.topmostByTag !== null) this.topmostByTag[open.tag] = open.namesake;
    this.current = open.below;
    this.current.above = null;
    this.leave(open);
  }

  private leave(open: OpenElement): void {
    open.isOpen = false;
    this.depth--;
    if (open.flags & Is.Watched) this.owner.onWatchedClosed(open);
  }

  private unlink({ above, below }: OpenElement): void {
    below.above = above;
    if (above === null) this.current = below;
    else above.below = below;
  }
}

function addTo(index: Index, open: OpenElement): void {
  while (open.tag >= index.length) index.push(undefined);
  open.namesake = index[open.tag];
  index[open.tag] = open;
}

function place(
  element: Element,
  tag: Tag,
  flags: Is,
  rank: number,
  below: OpenElement,
): OpenElement {
  return {
    element,
    container: element,
    tag,
    flags,
    rank,
    isOpen: true,
    below,
    above: null,
    namesake: undefined,
    entry: null,
  };
}
