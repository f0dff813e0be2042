import { type Document, type Fragment, parse, parseFragment } from '@x/html-ast';
import { withoutClones } from './holders.js';
import { Scope } from './scope.js';
import type { Link, LinkOptions } from './types.js';

/** Every URL that a page refers to, in document order, resolved as a browser resolves it. */
export function findLinks(document: Document | Fragment, options: LinkOptions = {}): Link[] {
  const links: Link[] = [];
  collect(Scope.ofPage(document, options), links);
  return links;
}

function collect(scope: Scope, links: Link[]): void {
  for (const holder of withoutClones(scope.holders)) {
    if (holder.type === 'srcdoc') {
      collect(scope.enter(holder, parse(holder.node.value, scope.parseOptions)), links);
    } else if (holder.type === 'comment') {
      collect(scope.enter(holder, parseFragment(holder.node.text, scope.parseOptions)), links);
    } else {
      for (const link of scope.linksOf(holder)) links.push(link);
    }
  }
}
