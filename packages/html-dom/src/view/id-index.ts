import type * as tree from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { elementsIn } from './descendants.js';
import { KeptSearch, type Rule } from './kept-search.js';
import type { ElementView, ParentView } from './view.js';

const idOf = (element: tree.Element) => attribute(element, 'id') ?? '';

const WITH_ID: Rule = { concerns: (element) => idOf(element) !== '', attributes: ['id'] };

/** The elements below a root by their id. */
export class IdIndex extends KeptSearch {
  private readonly ids = new Map<tree.Element, string>();
  private readonly firsts = new Map<string, tree.Element>();
  /** The ids that several elements have had. Only a search tells which of those is first. */
  private readonly shared = new Set<string>();

  constructor(root: ParentView) {
    super(root, WITH_ID);
  }

  firstWith(id: string): tree.Element | undefined {
    this.refresh();
    return this.firsts.get(id);
  }

  protected search(): number {
    for (const each of [this.ids, this.firsts, this.shared]) each.clear();
    const all = elementsIn(this.root._node);
    this.enter(all.filter(WITH_ID.concerns));
    return all.length;
  }

  protected has(element: tree.Element): boolean {
    return this.ids.has(element);
  }

  protected enter(elements: tree.Element[]): boolean {
    let areNew = true;
    for (const element of elements) {
      const id = idOf(element);
      this.ids.set(element, id);
      if (this.firsts.has(id)) {
        this.shared.add(id);
        areNew = false;
      } else this.firsts.set(id, element);
    }
    return areNew;
  }

  protected leave(elements: tree.Element[]): boolean {
    for (const element of elements) {
      const id = this.ids.get(element) as string;
      this.ids.delete(element);
      if (this.firsts.get(id) !== element) continue;
      if (this.shared.has(id)) return false;
      this.firsts.delete(id);
    }
    return true;
  }

  protected stay({ _node: element }: ElementView): boolean {
    return this.leave([element]) && this.enter([element]);
  }
}
