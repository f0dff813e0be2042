import type { Element } from '@x/html-core/nodes';
import type { Span } from '@x/html-tokenizer';
import type { Builder } from '../builder/builder.js';
import { parentOfComment } from '../builder/comments.js';
import type { OpenElement } from '../builder/open-elements.js';
import { Is, Tag } from '../builder/tags.js';
import type { TreeListener } from './types.js';

/** An element that the listener knows to be open. */
interface Frame<State> {
  element: Element;
  /** Its place on the builder's stack. */
  place: OpenElement;
  state: State;
  parent: State | null;
}

/** The formatting element that the adoption agency is mending. */
interface Misnested {
  formatting: Element;
  /** The place below it, into which the blocks inside it move. */
  base: OpenElement;
  isFostered: boolean;
}

/**
 * Takes the nodes that the builder would put in the tree, and tells a listener of them.
 *
 * The builder only says what it inserts. What it has closed is found by comparing its stack with
 * a copy, so that popping an element costs `parse` nothing.
 */
export class Reporter<State> {
  /** The span of the token being processed, if that is an end tag. */
  endTag: Span | null = null;

  /** Also holds what `</form>` took from the middle of the stack, which is still an ancestor. */
  private readonly frames: Frame<State>[] = [];
  /** The element inserted last, until it is seen whether the builder keeps it open. */
  private newest: Frame<State> | null = null;
  private head: State | null = null;
  private isTextFostered = false;
  private misnested: Misnested | null = null;
  /** Where the last element closed. */
  private closedAt = 0;

  constructor(
    private readonly b: Builder,
    private readonly listener: TreeListener<State>,
  ) {}

  // What the builder calls.

  elementInserted(element: Element, target: OpenElement): void {
    this.catchUp();
    // After `</head>`, the builder opens the head again for what belongs there.
    const parent = target.tag === Tag.Head ? this.head : this.parentFor(this.fosters(target));
    const state = this.listener.onOpen(element, parent);
    if (this.b.head === null) this.head = state;
    this.newest = { element, place: target, state, parent };
  }

  textInserted(): void {
    this.isTextFostered = this.fosters(this.b.open.current);
  }

  blockMovedOutOf({ element, below }: OpenElement): void {
    this.misnested ??= { formatting: element, base: below, isFostered: this.fosters(below) };
  }

  endTagNoted({ tag }: OpenElement, endTag: Span): void {
    this.catchUp();
    const { state } = this.frames[tag === Tag.Html ? 0 : 1] as Frame<State>;
    this.listener.onEarlyEndTag?.(state, endTag);
  }

  // What the dispatcher calls.

  /** Reports all that the builder has closed or moved since the last call. */
  catchUp(): void {
    const { frames, newest } = this;
    if (newest !== null) {
      this.newest = null;
      newest.place = this.b.open.current;
      if (newest.place.element === newest.element) frames.push(newest);
      else this.close(newest);
    }
    if (this.misnested !== null) this.rearrange(this.misnested);
    while (frames.length > 0 && !(frames[frames.length - 1] as Frame<State>).place.isOpen) {
      this.close(frames.pop() as Frame<State>);
    }
  }

  parentOfText(): State | null {
    const parent = this.parentFor(this.isTextFostered);
    this.isTextFostered = false;
    return parent;
  }

  parentOfComment(): State | null {
    const parent = parentOfComment(this.b);
    if (parent === this.b.open.current.container) return this.parentFor(false);
    return parent === this.b.root ? null : (this.frames[0] as Frame<State>).state;
  }

  private fosters(target: OpenElement): boolean {
    return this.b.fosterParenting && (target.flags & Is.TableStructure) !== 0;
  }

  private parentFor(isFostered: boolean): State | null {
    const { frames } = this;
    for (let i = frames.length - 1; i >= 0; i--) {
      const { place, state, parent } = frames[i] as Frame<State>;
      if (!isFostered || place.tag === Tag.Template) return state;
      if (place.tag === Tag.Table) return parent;
    }
    return null;
  }

  private close({ element, state }: Frame<State>): void {
    // An element that left the middle of the stack lasts as long as what was open inside it.
    const now = Math.max(this.closedAt, this.b.open.offset);
    const isOverdue = element.contentEnd < now;
    const start = isOverdue ? now : element.contentEnd;
    this.closedAt = isOverdue ? start : element.end;
    this.listener.onClose?.(state, { start, end: this.closedAt });
  }

  /** Follows the adoption agency, which closes elements and leaves open the blocks inside them. */
  private rearrange({ formatting, base, isFostered }: Misnested): void {
    const { b, frames, listener } = this;
    this.misnested = null;
    const survivors = new Map<Element, State>();
    this.closedAt = b.open.offset;
    while ((frames.at(-1) as Frame<State>).place !== base) {
      const { element, place, state } = frames.pop() as Frame<State>;
      if (place.isOpen && place.element === element) {
        survivors.set(element, state);
        continue;
      }
      const start = this.closedAt;
      if (element === formatting && this.endTag !== null) this.closedAt = this.endTag.end;
      listener.onClose?.(state, { start, end: this.closedAt });
    }
    b.budget.spendCloned(survivors.size, b.open.offset);

    let parent = this.parentFor(isFostered);
    for (let place = base.above; place !== null; place = place.above) {
      const { element } = place;
      // The agency has linked the elements that it moved.
      element.parent = null;
      element.children = [];
      const isMoved = survivors.has(element);
      const state = isMoved ? (survivors.get(element) as State) : listener.onOpen(element, parent);
      if (isMoved) listener.onMove?.(state, parent);
      frames.push({ element, place, state, parent });
      parent = state;
    }
  }
}
