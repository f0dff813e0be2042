import type * as tree from '@x/html-ast';
import { classOf } from './html/element-classes.js';
import { Comment, ProcessingInstruction, Text } from './nodes/character-data.js';
import { Document } from './nodes/document.js';
import { DocumentFragment } from './nodes/document-fragment.js';
import { DocumentType } from './nodes/document-type.js';
import type { Home } from './view/home.js';
import type { View } from './view/view.js';

export function makeView(node: tree.Node, home: Home): View {
  switch (node.type) {
    case 'element':
      return new (classOf(node))(node, home);
    case 'text':
      return new Text(node, home);
    case 'comment':
      return new Comment(node, home);
    case 'processingInstruction':
      return new ProcessingInstruction(node, home);
    case 'doctype':
      return new DocumentType(node, home);
    case 'fragment':
      return new DocumentFragment(node, home);
    case 'document':
      return new Document(node, home);
  }
}
