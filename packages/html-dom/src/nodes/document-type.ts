import type * as tree from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { ChildNode } from '../mixins/child-node.js';
import { include } from '../mixins/include.js';
import { Node } from './node.js';

/** https://dom.spec.whatwg.org/#interface-documenttype */
export class DocumentType extends Node<tree.Doctype> {
  get name(): string {
    return detached(this._node.name);
  }

  get nodeName(): string {
    return this.name;
  }

  get publicId(): string {
    return detached(this._node.publicId);
  }

  get systemId(): string {
    return detached(this._node.systemId);
  }
}

include(DocumentType, ChildNode);
