import type { Document, Fragment } from '@x/html-ast';
import { wrongType } from '@x/html-core/guards';

export function checkRoot(root: Document | Fragment): void {
  if (root?.type !== 'document' && root?.type !== 'fragment')
    throw wrongType('a document or fragment', root);
}
