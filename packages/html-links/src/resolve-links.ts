import type { Document, Fragment } from '@x/html-ast';
import { checkWritable } from '@x/html-core/read-only';
import { applyChanges } from '@x/html-core/spans';
import type { Replacement } from '@x/html-edit';
import type { Holder } from './holders.js';
import { relinkNested } from './relink.js';
import { Scope } from './scope.js';
import type { LinkOptions } from './types.js';

/**
 * Makes the URLs of a tree absolute, in place, so that any part of it can be used away from its
 * page. Those that cannot be resolved stay as they are.
 */
export function resolveLinks(document: Document | Fragment, options: LinkOptions = {}): void {
  const scope = Scope.ofPage(document, options);
  checkWritable(document, 'relink(page, makeAbsolute)');
  for (const holder of scope.holders) {
    const changes =
      'parts' in holder
        ? resolveParts(scope, holder)
        : relinkNested(scope, holder, (link) => link.url);
    const { node } = holder;
    if ('text' in node) node.text = applyChanges(node.text, changes);
    else node.value = applyChanges(node.value, changes);
  }
}

function resolveParts(scope: Scope, { parts }: Holder): Replacement[] {
  return parts.flatMap((part) => {
    const url = scope.resolve(part);
    if (url === null || url === part.raw) return [];
    return { start: part.start, end: part.end, text: part.spell(url) };
  });
}
