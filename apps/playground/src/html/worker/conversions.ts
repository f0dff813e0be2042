import { type Document, type Fragment, serialize } from '@x/html-ast';
import { mainContent, readMetadata } from '@x/html-content';
import { toMarkdown } from '@x/html-markdown';
import { createPolicy, sanitize } from '@x/html-sanitizer';

/** HTML to read or copy, and the form of it that a frame may show. */
export interface Markup {
  html: string;
  preview: string;
  isPreviewCut: boolean;
}

/** A field of the metadata that the page has a value for. */
export type Fact = [name: string, text: string];

/** A frame lays out all that it is given, on the thread of the page. */
const MAX_PREVIEW_LENGTH = 200_000;

/** A sandbox lets a link load into its own frame, so a preview is given no addresses. */
const NO_ADDRESSES = createPolicy({
  removeAttributes: [
    'href',
    'src',
    'srcset',
    'poster',
    { name: 'href', namespace: 'http://www.w3.org/1999/xlink' },
  ],
});

/** The Markdown of a page, or of its main content. */
export function markdownOf(root: Document | Fragment, mainOnly: boolean): string {
  return toMarkdown(mainOnly ? mainContent(root, { headline: true }) : root);
}

/** The main content of a page, and its metadata. */
export function contentOf(root: Document | Fragment): Markup & { metadata: Fact[] } {
  const content = mainContent(root);
  const metadata = Object.entries(readMetadata(root))
    .filter(([, value]) => Object.keys(value ?? {}).length > 0)
    .map(([name, value]): Fact => [name, asText(value)]);
  return {
    ...withPreview(sanitize(content)),
    html: serialize(content),
    metadata,
  };
}

/** HTML that one of the sanitizer's policies has passed, with its preview. */
export function withPreview(html: string): Markup {
  const preview = sanitize(html.slice(0, MAX_PREVIEW_LENGTH), NO_ADDRESSES, {
    context: 'template',
  });
  return { html, preview, isPreviewCut: html.length > MAX_PREVIEW_LENGTH };
}

function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
    return value.join('\n');
  try {
    return JSON.stringify(value, null, 2);
  } catch {
    // JSON.parse reads deeper nesting than JSON.stringify writes.
    return 'Nested too deeply to show.';
  }
}
