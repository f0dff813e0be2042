// Comments and processing instructions, which every insertion mode treats alike but for the place.
// https://html.spec.whatwg.org/#insert-a-comment

import type { Comment, ParentNode, ProcessingInstruction } from '@x/html-core/nodes';
import { attach } from '../tree/attach.js';
import type { Builder } from './builder.js';
import { Mode } from './mode.js';
import { Is, Tag } from './tags.js';
import { isMarker } from './template-for/markers.js';
import { Patches } from './template-for/patches.js';

export function insertComment(b: Builder, node: Comment | ProcessingInstruction): void {
  b.budget.spendNode();
  const parent = parentOfComment(b);
  attach(parent, node);
  if (node.type === 'processingInstruction' && isMarker(node) && b.appliesTemplateFor) {
    b.patches ??= new Patches(b);
    const mayBeFostered = b.hasFostered && b.open.topmost(Tag.Table) !== undefined;
    const isLast = parent === b.open.current.container && !mayBeFostered && !b.patches.isPatching;
    b.patches.markers.add(node, isLast);
  }
}

export function parentOfComment(b: Builder): ParentNode {
  const { current } = b.open;
  if (current.flags & Is.Foreign) return current.container;
  switch (b.mode) {
    case Mode.AfterBody:
      return b.html.container;
    case Mode.AfterAfterBody:
    case Mode.AfterAfterFrameset:
      return b.root;
    default:
      return current.container;
  }
}
