import type * as tree from '@x/html-ast';
import { include } from '../mixins/include.js';
import { NonElementParentNode } from '../mixins/non-element-parent-node.js';
import { DescendantText, ParentNode } from '../mixins/parent-node.js';
import { Node } from './node.js';

/** https://dom.spec.whatwg.org/#interface-documentfragment */
export class DocumentFragment extends Node<tree.Fragment> {
  get nodeName(): string {
    return '#document-fragment';
  }
}

include(DocumentFragment, ParentNode, NonElementParentNode, DescendantText);
