import type * as tree from '@x/html-ast';
import { treeChanges } from '@x/html-core/changes';
import { type ElementView, homeOf, isInclusiveAncestor, type ParentView } from './view.js';

/** Which elements a search finds. */
export interface Rule {
  /** Whether an element is a member. With `find`, whether its coming or going may matter. */
  concerns(element: tree.Element): boolean;
  /** The members, for a list that is more than a filter. */
  find?(): tree.Element[];
  /** Says that `find` only gives another order to what `concerns` picks, and keeps siblings in theirs. */
  onlySorts?: boolean;
  /** The attributes that membership depends on. */
  attributes?: readonly string[];
  /** Where the elements that concern the search can be. By default, anywhere below its root. */
  reach?: 'children' | 'document';
}

/** A search of so few elements is quicker to do again than to keep up to date. */
const FEW = 16;
/** Between two reads, keeping up may take this many steps, and so many more for each element searched. */
const STEPS = { free: 256, perElement: 4 };

/**
 * The result of a search, which follows the changes that DOM calls make. So a loop over it is
 * linear, even one that adds or removes members. It gives up once keeping up has cost about as much
 * as a new search since it was last read, so one that nobody reads soon costs nothing.
 */
export abstract class KeptSearch {
  /** The version of the document for which the result holds. */
  version = 0;
  /** The version at which it was last read. */
  lastRead = 0;
  private treeChanges = 0;
  private searched = 0;
  private steps = 0;

  constructor(
    readonly root: ParentView,
    protected readonly rule: Rule,
  ) {}

  /** Finds the members anew, and returns how many elements it looked at. */
  protected abstract search(): number;
  protected abstract has(element: tree.Element): boolean;
  // These three return false if only a new search can tell the result.
  /** Takes in the new members at and below `top`, which are in tree order. */
  protected abstract enter(elements: tree.Element[], top: ElementView): boolean;
  protected abstract leave(elements: tree.Element[]): boolean;
  /** For a member that stays one after a change to an attribute. */
  protected abstract stay(element: ElementView): boolean;

  /** Comes before each read of the result. */
  protected refresh(): void {
    const home = homeOf(this.root);
    const isFirst = this.version === 0;
    this.lastRead = home.version;
    this.steps = 0;
    if (this.version === home.version && this.treeChanges === treeChanges.count) return;
    this.version = home.version;
    this.treeChanges = treeChanges.count;
    this.searched = this.search();
    // Most results are read once, and are not worth any work at each change.
    if (!isFirst && (this.searched > FEW || this.rule.find)) home.watch(this);
  }

  /** Follows an element into or out of a parent, and returns whether the result still holds. */
  followMove(element: ElementView, parent: tree.ParentNode): boolean {
    if (this.treeChanges !== treeChanges.count) return false;
    const { concerns, reach } = this.rule;
    if (reach === 'children' && !this.reaches(parent)) return true;
    const hasLeft = element._node.parent === null;
    const isMoved = hasLeft && this.isFilter ? (each: tree.Element) => this.has(each) : concerns;
    const moved = this.elementsFrom(element._node, isMoved);
    if (moved === null) return false;
    if (moved.length === 0 || !this.reaches(parent)) return true;
    if (!this.isFilter) return false;
    if (hasLeft) return this.leave(moved);
    this.searched += moved.length;
    return this.enter(moved, element);
  }

  /** The same for a change to an attribute. */
  followAttribute(view: ElementView, name: string): boolean {
    const { attributes, concerns } = this.rule;
    const element = view._node;
    if (!attributes?.includes(name)) return true;
    if (this.treeChanges !== treeChanges.count) return false;
    if (!this.isFilter) return !this.reaches(element);
    if (this.has(element)) return concerns(element) ? this.stay(view) : this.leave([element]);
    if (!concerns(element) || !element.parent || !this.reaches(element.parent)) return true;
    return this.enter([element], view);
  }

  /** Counts work, and returns whether it is still worth going on. */
  protected spend(steps: number): boolean {
    this.steps += steps;
    return this.steps <= STEPS.free + STEPS.perElement * this.searched;
  }

  private get isFilter(): boolean {
    return this.rule.find === undefined || this.rule.onlySorts === true;
  }

  private reaches(node: tree.ParentNode): boolean {
    const { reach } = this.rule;
    if (reach === 'children') return node === this.root._node;
    return reach === 'document' || isInclusiveAncestor(this.root._node, node);
  }

  /** Those in reach at and below `top` that pass a test, or null if looking takes too long. */
  private elementsFrom(top: tree.Element, test: Rule['concerns']): tree.Element[] | null {
    const found: tree.Element[] = [];
    const pending: tree.Element[] = [];
    for (let element: tree.Element | undefined = top; element; element = pending.pop()) {
      if (test(element)) found.push(element);
      if (this.rule.reach === 'children') break;
      const { children } = element;
      if (!this.spend(1 + children.length)) return null;
      for (let i = children.length - 1; i >= 0; i--) {
        const child = children[i] as tree.ChildNode;
        if (child.type === 'element') pending.push(child);
      }
    }
    return found;
  }
}
