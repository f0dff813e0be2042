import type * as tree from '@x/html-ast';
import { IdIndex } from '../view/id-index.js';
import { type ParentView, partOf, View, viewOrNull } from '../view/view.js';

/** https://dom.spec.whatwg.org/#interface-nonelementparentnode */
export class NonElementParentNode extends View<tree.ParentNode> {
  getElementById(id: string): View | null {
    return viewOrNull(elementWithId(this, `${id}`), this);
  }
}

/** The first element below a root that has this id. */
export function elementWithId(root: ParentView, id: string): tree.Element | undefined {
  return partOf(root, 'ids', () => new IdIndex(root)).firstWith(id);
}
