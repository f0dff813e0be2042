import type { Fragment } from '@x/html-ast';
import { createPolicy, type Policy, policies, sanitize } from '@x/html-sanitizer';
import type { ExtractOptions } from './options.js';

let withDataImages: Policy | undefined;

/** The HTML of some content, as it is safe to show inside another page. */
export function safeHtml(content: Fragment, { dataImages, limits }: ExtractOptions): string {
  if (!dataImages) return sanitize(content, policies.content, { limits });
  withDataImages ??= createPolicy({ extends: 'content', dataImages: true });
  return sanitize(content, withDataImages, { limits });
}
