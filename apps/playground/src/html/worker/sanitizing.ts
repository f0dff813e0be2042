import { cloneNode, type Document, type Fragment, removeNodes } from '@x/html-ast';
import { select } from '@x/html-query';
import { type PolicyName, policies, type Removal, sanitize } from '@x/html-sanitizer';

/** What a policy keeps of a page, or of a fragment in its context, and what it removes. */
export function sanitized(
  root: Document | Fragment,
  policy: PolicyName,
  context: string | null,
): { html: string; removals: Removal[] } {
  const removals: Removal[] = [];
  const isPage = root.type === 'document';
  const html = sanitize(isPage ? withCompactHead(root) : root, policies[policy], {
    context: context ?? 'div',
    onRemove: (removal) => removals.push(removal),
  });
  return { html: isPage ? html.replace(/^[\t\n ]+/, '') : html, removals };
}

/** Each element that is removed from the head would leave a blank line. */
function withCompactHead(page: Document): Document {
  const copy = cloneNode(page);
  removeNodes(select(copy, 'head')?.children.filter(({ type }) => type === 'text') ?? []);
  return copy;
}
