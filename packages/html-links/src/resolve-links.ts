import type { Document, Fragment } from '@x/html-ast';
import type { Replacement } from '@x/html-edit';
import type { Holder } from './holders.js';
import { relinkSrcdoc } from './relink.js';
import { Scope } from './scope.js';
import type { LinkOptions } from './types.js';

/**
 * Makes the URLs of a tree absolute, in place, so that any part of it can be used away from its
 * page. Those that cannot be resolved stay as they are.
 */
export function resolveLinks(document: Document | Fragment, options: LinkOptions = {}): void {
  const scope = Scope.ofPage(document, options);
  for (const holder of scope.holders) {
    if (holder.type === 'style') holder.node.text = resolveIn(scope, holder, holder.node.text);
    else holder.node.value = resolveIn(scope, holder, holder.node.value);
  }
}

function resolveIn(scope: Scope, holder: Holder, text: string): string {
  if (holder.type === 'srcdoc') {
    const changes = relinkSrcdoc(scope, holder, text, (link) => link.url);
    return replace(text, changes);
  }
  const replacements = holder.parts.flatMap((part) => {
    const url = scope.resolver.resolve(part);
    if (url === null || url === part.raw) return [];
    return { start: part.start, end: part.end, text: part.spell(url) };
  });
  return replace(text, replacements);
}

function replace(original: string, replacements: Replacement[]): string {
  let result = '';
  let copied = 0;
  for (const { start, end, text } of replacements) {
    result += original.slice(copied, start) + text;
    copied = end;
  }
  return result + original.slice(copied);
}
