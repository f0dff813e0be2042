import type * as tree from '@x/html-ast';
import { treeChanges } from '@x/html-core/changes';
import { isElement } from '@x/html-core/nodes';
import { elementsIn } from './descendants.js';
import { homeOf, isInclusiveAncestor, NODE, type ParentView } from './view.js';

/** Which elements a list holds. */
export interface Rule {
  /** Whether an element is in the list. With `find`, whether its coming or going may matter. */
  concerns(element: tree.Element): boolean;
  /** The members, for a list that is more than a filter. */
  find?(): tree.Element[];
  /** The attributes that membership depends on. */
  attributes?: readonly string[];
  /** Where the elements that concern the list can be. By default, anywhere below its root. */
  reach?: 'children' | 'document';
}

/** A moved subtree is searched this far. A larger one is taken to matter. */
const MAX_SEARCHED = 256;

/**
 * The elements of a live collection, found again only after a change that may concern them. So a
 * loop over one is linear, even if it sets attributes or builds something else on its way.
 */
export class LiveList {
  /** The version of the document for which `found` holds. */
  version = 0;
  private treeChanges = 0;
  private found: tree.Element[] = [];
  private indexes: Map<tree.Element, number> | undefined;

  constructor(
    readonly root: ParentView,
    private readonly rule: Rule,
  ) {}

  /** The same array for as long as nothing has changed. */
  get elements(): tree.Element[] {
    const home = homeOf(this.root);
    if (this.version === home.version && this.treeChanges === treeChanges.count) return this.found;
    // Most lists are read once, and are not worth a test at each change.
    if (this.version !== 0) home.watch(this);
    this.version = home.version;
    this.treeChanges = treeChanges.count;
    this.found = this.find();
    this.indexes = undefined;
    return this.found;
  }

  indexOf(element: tree.Element): number {
    return this.indexesIn(this.elements).get(element) ?? -1;
  }

  /** Whether the list is the same after an element has entered or left a parent. */
  survivesMove(element: tree.Element, parent: tree.ParentNode): boolean {
    const { concerns, reach } = this.rule;
    if (reach === 'children') return parent !== this.root[NODE];
    return !mayHold(element, concerns) || !this.reaches(parent);
  }

  /** Whether the list is the same after an attribute has changed. */
  survivesAttribute(element: tree.Element, name: string): boolean {
    const { attributes, concerns, find } = this.rule;
    if (!attributes?.includes(name)) return true;
    if (!find && concerns(element) === this.indexesIn(this.found).has(element)) return true;
    return !this.reaches(element);
  }

  private reaches(node: tree.ParentNode): boolean {
    return this.rule.reach === 'document' || isInclusiveAncestor(this.root[NODE], node);
  }

  private indexesIn(found: tree.Element[]): Map<tree.Element, number> {
    this.indexes ??= new Map(found.map((element, index) => [element, index]));
    return this.indexes;
  }

  private find(): tree.Element[] {
    const { concerns, find, reach } = this.rule;
    if (find) return find();
    const root = this.root[NODE];
    if (reach !== 'children') return elementsIn(root, concerns);
    return root.children.filter(
      (child): child is tree.Element => isElement(child) && concerns(child),
    );
  }
}

function mayHold(top: tree.Element, concerns: Rule['concerns']): boolean {
  const elements = [top];
  let searched = 0;
  for (const element of elements) {
    if (concerns(element)) return true;
    searched += element.children.length;
    if (searched > MAX_SEARCHED) return true;
    for (const child of element.children) if (isElement(child)) elements.push(child);
  }
  return false;
}
