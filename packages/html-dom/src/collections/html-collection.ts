import type * as tree from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { childAt, firstElementOf, lastElementOf, ringOf } from '../view/children.js';
import { LiveList, type Rule } from '../view/live-list.js';
import { type ElementView, NODE, type ParentView, partOf, viewOrNull } from '../view/view.js';
import { Indexed, live, SOURCE, type Source } from './indexed.js';

/** https://dom.spec.whatwg.org/#interface-htmlcollection */
export class HTMLCollection extends Indexed<ElementView> {
  declare readonly [SOURCE]: Elements;

  namedItem(name: string): object | null {
    return this[SOURCE].named(`${name}`);
  }
}

/** The members of a live list, as views. */
export class Elements extends LiveList implements Source<ElementView> {
  get length(): number {
    return this.elements.length;
  }

  at(index: number): ElementView | null {
    return viewOrNull(this.elements[index], this.root);
  }

  named(name: string): object | null {
    return viewOrNull(
      this.elements.find((element) => namesOf(element).includes(name)),
      this.root,
    );
  }

  names(): string[] {
    return this.elements.flatMap(namesOf);
  }
}

const CHILDREN: Rule = { concerns: () => true, reach: 'children' };

/** While a wide parent is being emptied or filled, its ring can answer without a new search. */
class ChildElements extends Elements {
  override get length(): number {
    return ringOf(this.root)?.elementCount ?? super.length;
  }

  override at(index: number): ElementView | null {
    const { root } = this;
    const ring = ringOf(root);
    if (ring === null) return super.at(index);
    if (ring.elementCount === ring.length) return childAt(root, index) as ElementView | null;
    if (index === 0) return firstElementOf(root);
    return index === ring.elementCount - 1 ? lastElementOf(root) : super.at(index);
  }
}

export function namesOf(element: tree.Element): string[] {
  const name = element.namespace === 'html' ? attribute(element, 'name') : null;
  return [attribute(element, 'id'), name].filter((each): each is string => Boolean(each));
}

/** A collection that is the same object each time that it is asked for by this name. */
export function ownCollection(root: ParentView, name: string, rule: Rule): HTMLCollection {
  return partOf(root, name, () => live(new HTMLCollection(new Elements(root, rule))));
}

/** The index of an element in a collection, or -1. */
export function positionIn(list: HTMLCollection, element: ElementView): number {
  return list[SOURCE].indexOf(element[NODE]);
}

export function childElementsOf(parent: ParentView): HTMLCollection {
  return live(new HTMLCollection(new ChildElements(parent, CHILDREN)));
}
