import type { Document, Fragment } from '@x/html-ast';
import { edit, type Page, type Replacement } from '@x/html-edit';
import { hexEscape } from '@x/html-style/css';
import { type Holder, type Nested, type Root, withoutClones } from './holders.js';
import { Scope } from './scope.js';
import type { Link, LinkOptions, Rewrite } from './types.js';

/**
 * Calls `rewrite` with each link of a page from `edit()`, in document order, and records the URLs
 * that it returns as edits, escaped for where they land.
 */
export function relink(
  page: Page<Document | Fragment>,
  rewrite: Rewrite,
  options: LinkOptions = {},
): void {
  if (typeof page?.replaceInAttribute !== 'function') {
    throw new TypeError('Expected a page: pass the HTML to edit() of @x/html-edit first.');
  }
  if (typeof rewrite !== 'function') {
    throw new TypeError('Expected a function that takes a link and returns its new URL.');
  }
  relinkScope(page, Scope.ofPage(page.document, options), rewrite);
}

function relinkScope(page: Page<Root>, scope: Scope, rewrite: Rewrite): void {
  for (const holder of withoutClones(scope.holders)) {
    const replacements =
      'parts' in holder
        ? replaceUrls(scope, holder, rewrite)
        : relinkNested(scope, holder, rewrite);
    if (replacements.length === 0) continue;
    if (holder.type === 'text' || holder.type === 'comment')
      page.replaceInText(holder.node, replacements);
    else page.replaceInAttribute(holder.element, holder.node.name, replacements);
  }
}

/** The changes to nested markup are replacements in the value or comment that holds it. */
export function relinkNested(scope: Scope, nested: Nested, rewrite: Rewrite): Replacement[] {
  const page = openNested(scope, nested);
  relinkScope(page, scope.enter(nested, page.document), rewrite);
  return page.changes();
}

function openNested({ parseOptions, dialect }: Scope, { type, node }: Nested): Page<Root> {
  const options = { ...parseOptions, dialect };
  return type === 'srcdoc'
    ? edit(node.value, options)
    : edit(node.text, { ...options, fragment: true });
}

function replaceUrls(scope: Scope, holder: Holder, rewrite: Rewrite): Replacement[] {
  const links = scope.linksOf(holder);
  const isLegacySheet = holder.type === 'text' && scope.resolver.charset !== null;
  return holder.parts.flatMap(({ start, end, raw, spell }, index) => {
    const url = rewrite(links[index] as Link) ?? raw;
    if (typeof url !== 'string') {
      throw new TypeError('Return the new URL as a string, or nothing to leave the link as it is.');
    }
    if (url === raw) return [];
    return { start, end, text: isLegacySheet ? escapeNewNonAscii(spell(url), raw) : spell(url) };
  });
}

/** The page's encoding may lack a character, and in a `<style>` no reference can stand for it. */
function escapeNewNonAscii(text: string, old: string): string {
  const present = new Set(old);
  return text.replace(/\P{ASCII}/gu, (char) => (present.has(char) ? char : hexEscape(char)));
}
