import type * as tree from '@x/html-ast';
import { elementSiblingOf, lastElementOf } from './children.js';
import { elementsIn } from './descendants.js';
import { KeptSearch } from './kept-search.js';
import { indexNear, Ring } from './ring.js';
import { type ElementView, parentOf } from './view.js';

/** The elements of a live collection. */
export class LiveList extends KeptSearch {
  /** An array until its first change. */
  private members: tree.Element[] | Ring<tree.Element> = [];
  /** The index of the last change, near which the next is likely to be. */
  private cursor = 0;
  private set: Set<tree.Element> | undefined;
  private indexes: Map<tree.Element, number> | undefined;

  get length(): number {
    this.refresh();
    return this.members.length;
  }

  get elements(): readonly tree.Element[] {
    this.refresh();
    return this.members instanceof Ring ? this.members.toArray() : this.members;
  }

  /** The member at an index from 0. */
  elementAt(index: number): tree.Element | undefined {
    this.refresh();
    return this.members.at(index);
  }

  indexOf(element: tree.Element): number {
    if (this.elementAt(this.cursor) === element) return this.cursor;
    this.indexes ??= new Map(this.elements.map((each, index) => [each, index]));
    return this.indexes.get(element) ?? -1;
  }

  protected search(): number {
    const { concerns, find, reach } = this.rule;
    const root = this.root._node;
    this.set = this.indexes = undefined;
    this.cursor = 0;
    if (find) {
      this.members = find();
      return this.members.length;
    }
    if (reach === 'children') {
      const isMember = (child: tree.Node): child is tree.Element =>
        child.type === 'element' && concerns(child);
      this.members = root.children.filter(isMember);
      return root.children.length;
    }
    let searched = 0;
    this.members = elementsIn(root, (element) => ++searched > 0 && concerns(element));
    return searched;
  }

  protected has(element: tree.Element): boolean {
    const { members } = this;
    this.set ??= new Set(members instanceof Ring ? members.toArray() : members);
    return this.set.has(element);
  }

  protected enter(elements: tree.Element[], top: ElementView): boolean {
    const index = this.rule.find ? this.placeAmongSiblings(top) : this.placeInTree(top);
    if (index === null) return false;
    const ring = this.ringForChange(index);
    for (const [offset, element] of elements.entries()) {
      ring.insert(index + offset, element);
      this.set?.add(element);
    }
    return true;
  }

  /** The members of one subtree stand together. */
  protected leave(elements: tree.Element[]): boolean {
    const index = this.place(elements[0] as tree.Element);
    const ring = this.ringForChange(index);
    for (const element of elements) {
      if (ring.at(index) !== element) return false;
      ring.remove(index);
      this.set?.delete(element);
    }
    return this.spend(1);
  }

  protected stay(): boolean {
    return true;
  }

  private ringForChange(index: number): Ring<tree.Element> {
    if (!(this.members instanceof Ring)) this.members = new Ring(this.members);
    const distance = Math.abs(index - this.cursor);
    this.spend(Math.min(distance, Math.abs(this.members.length - distance)));
    this.cursor = index;
    this.indexes = undefined;
    return this.members;
  }

  private place(member: tree.Element): number {
    return indexNear(this.members, member, this.cursor);
  }

  /** The index after the last member that comes before an element, or null if that is too far to look. */
  private placeInTree(element: ElementView): number | null {
    for (let at = element; this.spend(1); ) {
      const sibling = elementSiblingOf(at, -1);
      if (sibling === null && parentOf(at) === this.root) return 0;
      at = sibling === null ? (parentOf(at) as ElementView) : this.lastIn(sibling);
      if (this.has(at._node)) return this.place(at._node) + 1;
    }
    return null;
  }

  private lastIn(element: ElementView): ElementView {
    if (this.rule.reach === 'children') return element;
    let last = element;
    for (let child = lastElementOf(last); child !== null; child = lastElementOf(last)) {
      last = child;
      this.spend(1);
    }
    return last;
  }

  private placeAmongSiblings(element: ElementView): number | null {
    if (!this.rule.concerns(element._node)) return null;
    for (const step of [-1, 1] as const) {
      const sibling = elementSiblingOf(element, step)?._node;
      if (sibling && this.has(sibling)) return this.place(sibling) + (step === -1 ? 1 : 0);
    }
    return null;
  }
}
