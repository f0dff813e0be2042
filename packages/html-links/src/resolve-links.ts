import type { Document, Fragment } from '@x/html-ast';
import { textOf } from './holders.js';
import { Scope } from './scope.js';
import type { LinkOptions } from './types.js';

/**
 * Makes the URLs of a tree absolute, in place, so that any part of it can be used away from its
 * page. Those that cannot be resolved stay as they are.
 */
export function resolveLinks(document: Document | Fragment, options: LinkOptions = {}): void {
  const scope = Scope.ofPage(document, options);
  for (const holder of scope.holders) {
    const text = textOf(holder);
    let resolved = '';
    let copied = 0;
    for (const part of holder.parts) {
      const { raw, start, end, spell } = part;
      const url = scope.resolver.resolve(part);
      if (url === null || url === raw) continue;
      resolved += text.slice(copied, start) + spell(url);
      copied = end;
    }
    resolved += text.slice(copied);
    if (holder.type === 'style') holder.node.text = resolved;
    else holder.node.value = resolved;
  }
}
