import { createPolicy, sanitize } from '@x/html-sanitizer';

/** HTML to read or copy, and the form of it that a frame may show. */
export interface Markup {
  html: string;
  preview: string;
  isPreviewCut: boolean;
}

/** A frame lays out all that it is given, on the thread of the page. */
const MAX_PREVIEW_LENGTH = 200_000;

/** A sandbox lets a link load into its own frame, so a preview is given no URLs. */
const NO_URLS = createPolicy({
  removeAttributes: [
    'href',
    'src',
    'srcset',
    'poster',
    { name: 'href', namespace: 'http://www.w3.org/1999/xlink' },
  ],
});

/** HTML that one of the sanitizer's policies has passed, with its preview. */
export function withPreview(html: string): Markup {
  const preview = sanitize(html.slice(0, MAX_PREVIEW_LENGTH), NO_URLS, { context: 'template' });
  return { html, preview, isPreviewCut: html.length > MAX_PREVIEW_LENGTH };
}
