// Mends misnested formatting: `<b>1<p>2</b>3` becomes `<b>1</b><p><b>2</b>3</p>`.
// https://html.spec.whatwg.org/#adoption-agency-algorithm

import type { Element } from '@x/html-core/nodes';
import type { EndTagToken, StartTagToken } from '@x/html-tokenizer';
import { attach, attachChildren, detach, detachChildren } from '../tree/attach.js';
import { setEndTag } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { closeElement, matchOtherEndTag } from './closing.js';
import type { FormattingEntry } from './formatting-list.js';
import { insertNode } from './insertion.js';
import type { OpenElement } from './open-elements.js';
import { Is, type Tag } from './tags.js';

const MAX_BLOCKS = 8;
const MAX_REOPENED_AROUND_BLOCK = 3;

/** Closes a formatting element, for its end tag or for a start tag that may not nest in it. */
export function adoptionAgency(b: Builder, token: EndTagToken | StartTagToken, tag: Tag): void {
  const { open, formatting } = b;
  if (open.current.tag === tag && open.current.entry === null) {
    close(b, open.current, token);
    return;
  }

  const entry = formatting.find(tag);
  if (entry === undefined) {
    const match = matchOtherEndTag(b, tag);
    if (token.type === 'endTag') closeElement(b, match, token);
    else if (match !== undefined) open.popThrough(match);
    return;
  }
  if (entry.open !== open.current && !checkMisnested(b, entry, token)) return;

  for (let round = 0; round < MAX_BLOCKS; round++) {
    const block = furthestBlock(entry.open);
    if (block === null) {
      close(b, entry.open, token);
      formatting.remove(entry);
      return;
    }
    moveBlockOut(b, entry, block);
    moveFormattingIn(b, entry.open, block);
  }
}

/** Deals with a formatting element that is not the current node. False if it cannot be closed. */
function checkMisnested(
  b: Builder,
  entry: FormattingEntry,
  token: EndTagToken | StartTagToken,
): boolean {
  const canClose = entry.open.isOpen && b.open.reach(entry.open, Is.ScopeBoundary) !== undefined;
  if (token.type === 'endTag') b.errors?.misnestedFormatting(entry.open);
  if (!entry.open.isOpen) b.formatting.remove(entry);
  return canClose;
}

function close(b: Builder, open: OpenElement, token: EndTagToken | StartTagToken): void {
  if (token.type === 'endTag') b.open.close(open, token);
  else b.open.popThrough(open);
}

function furthestBlock(formatting: OpenElement): OpenElement | null {
  let open = formatting.above;
  while (open !== null && !(open.flags & Is.Special)) open = open.above;
  return open;
}

/** Moves the block to after the formatting element, in copies of the formatting between the two. */
function moveBlockOut(b: Builder, entry: FormattingEntry, block: OpenElement): void {
  let moved = block.element;
  let bookmark: FormattingEntry | null = null;
  for (let open = block.below, count = 1; open !== entry.open; open = open.below, count++) {
    if (count > MAX_REOPENED_AROUND_BLOCK && open.entry !== null) b.formatting.remove(open.entry);
    if (open.entry === null) {
      endBefore(open.element, block.element);
      b.open.remove(open);
      continue;
    }
    bookmark ??= open.entry;
    const clone = replaceWithClone(b, open, block);
    detach(moved);
    attach(clone, moved);
    moved = clone;
  }
  detach(moved);
  if (b.reporter === null) insertNode(b, moved, entry.open.below);
  else b.reporter.blockMovedOutOf(entry.open);
  if (bookmark !== null) b.formatting.moveAfter(entry, bookmark);
  b.selectedContent?.moved(block);
}

/** Wraps the children of the block in a copy of the formatting element, which takes its place. */
function moveFormattingIn(b: Builder, formatting: OpenElement, block: OpenElement): void {
  const clone = replaceWithClone(b, formatting, block);
  b.patches?.settle(block.element);
  attachChildren(clone, detachChildren(block.element));
  attach(block.element, clone);
  b.open.moveAbove(formatting, block);
}

/** The copy inherits the original's places on the stack and in the formatting list. */
function replaceWithClone(b: Builder, open: OpenElement, block: OpenElement): Element {
  endBefore(open.element, block.element);
  const clone = b.clone(open.element);
  open.element = open.container = clone;
  return clone;
}

function endBefore(element: Element, block: Element): void {
  const end = Math.max(element.contentStart, block.start);
  setEndTag(element, end, end);
}
