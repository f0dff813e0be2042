import type { Document, Element, Fragment } from '@x/html-ast';
import { attribute, childNamed, htmlName, keyword } from '@x/html-core/nodes';

/** The little of a page's head that helps to find its content. */
export interface Head {
  /** Its `<title>` and its `og:title`. */
  titles: string[];
  description: string;
  siteName: string;
  /** Its `og:type`, in lower case. */
  type: string;
  /** The host of its canonical URL or its `og:url`. */
  host: string;
}

export const MAX_TITLE_LENGTH = 1000;

export function readHead(root: Document | Fragment): Head {
  const html = childNamed(root, 'html') ?? root;
  const values = new Map<string, string>();
  // A stray element in the head moves the rest of it to the body.
  for (const name of ['head', 'body']) {
    for (const child of (childNamed(html, name) ?? html).children) {
      if (child.type !== 'element') continue;
      const [key, value] = entryOf(child) ?? [];
      if (key && value && !values.has(key)) values.set(key, value.slice(0, MAX_TITLE_LENGTH));
    }
  }
  return {
    titles: ['title', 'og:title'].flatMap((key) => values.get(key)?.replace(/\s+/g, ' ') ?? []),
    description: values.get('description') ?? values.get('og:description') ?? '',
    siteName: values.get('og:site_name') ?? '',
    type: values.get('og:type')?.toLowerCase() ?? '',
    host: URL.parse(values.get('canonical') ?? values.get('og:url') ?? '')?.host ?? '',
  };
}

function entryOf(element: Element): [key: string | null, value: string | null] | undefined {
  const [text] = element.children;
  if (htmlName(element) === 'title') return ['title', text?.type === 'text' ? text.text : null];
  if (htmlName(element) === 'link' && keyword(element, 'rel') === 'canonical')
    return ['canonical', attribute(element, 'href')];
  if (htmlName(element) !== 'meta') return undefined;
  return [keyword(element, 'property') ?? keyword(element, 'name'), attribute(element, 'content')];
}
