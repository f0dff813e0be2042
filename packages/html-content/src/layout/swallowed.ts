// Gets back a page that a frame in a <noscript> has swallowed.
import { type Document, type Fragment, parse, parseFragment, walk } from '@x/html-ast';
import { htmlName } from '@x/html-core/nodes';

const UNCLOSED_FRAME = /(<noscript>\s*)(<iframe\s[^<>]*>)(?=\s*<\/noscript>)/gi;

/**
 * In `<noscript><iframe src="…" /></noscript>` the frame is never closed, so without scripting the
 * rest of the page is its text. With scripting the page shows, but not the posts that a forum keeps
 * in another `<noscript>`. So such a page is parsed again, with spaces in place of the frame.
 * Any other is returned as it is.
 */
export function reopened(root: Document | Fragment): Document | Fragment {
  if (root.source.search(UNCLOSED_FRAME) === -1 || !(root.scripting || isSwallowed(root)))
    return root;
  const source = root.source.replace(
    UNCLOSED_FRAME,
    (_, before: string, frame: string) => before + ' '.repeat(frame.length),
  );
  return root.type === 'document' ? parse(source) : parseFragment(source);
}

function isSwallowed(root: Document | Fragment): boolean {
  for (const node of walk(root)) {
    const isInFrame = node.type === 'text' && htmlName(node.parent) === 'iframe';
    if (isInFrame && /^\s*<\/noscript>/i.test(node.text)) return true;
  }
  return false;
}
