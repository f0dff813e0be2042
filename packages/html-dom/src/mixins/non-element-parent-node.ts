import type * as tree from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { elementsIn } from '../view/descendants.js';
import { LiveList } from '../view/live-list.js';
import { NODE, type ParentView, partOf, View, viewOrNull } from '../view/view.js';

/** https://dom.spec.whatwg.org/#interface-nonelementparentnode */
export class NonElementParentNode extends View<tree.ParentNode> {
  getElementById(id: string): View | null {
    return viewOrNull(elementWithId(this, `${id}`), this);
  }
}

const hasId = (element: tree.Element) => Boolean(attribute(element, 'id'));

/** The index of each result of a list, which goes when the list is found again. */
const indexes = new WeakMap<tree.Element[], Map<string | null, tree.Element>>();

/** The first element below a root that has this id. */
export function elementWithId(root: ParentView, id: string): tree.Element | undefined {
  const find = () => elementsIn(root[NODE], hasId);
  const rule = { concerns: hasId, find, attributes: ['id'] };
  const { elements } = partOf(root, 'ids', () => new LiveList(root, rule));
  if (!indexes.has(elements)) {
    indexes.set(
      elements,
      new Map(elements.toReversed().map((each) => [attribute(each, 'id'), each])),
    );
  }
  return indexes.get(elements)?.get(id);
}
