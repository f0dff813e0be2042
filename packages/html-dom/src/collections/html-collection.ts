import type * as tree from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import type { Rule } from '../view/kept-search.js';
import { LiveList } from '../view/live-list.js';
import { type ElementView, type ParentView, partOf, viewOrNull } from '../view/view.js';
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
  at(index: number): ElementView | null {
    return viewOrNull(this.elementAt(index), this.root);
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
  return list[SOURCE].indexOf(element._node);
}

export function childElementsOf(parent: ParentView): HTMLCollection {
  return live(new HTMLCollection(new Elements(parent, CHILDREN)));
}
