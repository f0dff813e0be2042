// Where a node is really written. Its own span can say too little or, at the end of a page, too much.
import { type ChildNode, type Element, walk } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { SKIPS_NEWLINE } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { skip } from '@x/html-core/spans';
import type { TokenHandler } from '@x/html-tokenizer';
import { contentsOf } from '../elements.js';
import { scan } from '../reading/scan.js';
import type { Source } from '../source.js';

const NEWLINE = /\r\n?|\n|&NewLine;|&#0*10(?!\d);?|&#[Xx]0*[Aa](?![\dA-Fa-f]);?/y;

/** Where an element's content begins: after the newline that `<pre>` skips, if there is one. */
export function startOfContent({ markup }: Source, element: Element): number {
  let node: ChildNode = element;
  while (node.type === 'element' && node.origin === 'clone') {
    const first: ChildNode | undefined = node.children[0];
    if (first === undefined) return node.contentEnd;
    node = first;
  }
  if (node !== element) return node.start;
  const { contentStart, end } = element;
  const skips = isHtml(element, SKIPS_NEWLINE) && contentStart < end;
  return skips ? skip(NEWLINE, markup, contentStart) : contentStart;
}

/** Where an element's content ends, which may be after `</form>` or `</body>`. */
export function endOfContent(source: Source, element: Element): number {
  let end = element.contentEnd;
  for (const child of contentsOf(element)) {
    for (const node of walk(child, { templates: true })) {
      if (!source.isCopy(node)) end = Math.max(end, node.end);
    }
  }
  return end;
}

/** Where the page's `</body>` and `</html>` tags stand. Infinity if there is no such tag. */
export interface BodyEnd {
  /** The first. After it, the parent of a comment depends on what precedes the comment. */
  first: number;
  /**
   * The one that only comments and whitespace follow. The parser adds that whitespace to the body,
   * but to a person it is outside, so edits leave it alone.
   */
  tail: number;
}

export function findBodyEnd({ markup, document, xhtml }: Source): BodyEnd {
  const end = { first: Number.POSITIVE_INFINITY, tail: Number.POSITIVE_INFINITY };
  const root = document.children.find((node) => node.type === 'element');
  const body = root?.children.find((node) => isHtml(node, 'body'));
  if (body?.type !== 'element' || body.contentEnd === markup.length) return end;

  const reset = () => {
    end.tail = Number.POSITIVE_INFINITY;
  };
  const handler: TokenHandler = {
    onStartTag: reset,
    onText({ text }) {
      if (end.tail < markup.length && !isBlank(text)) reset();
    },
    onEndTag({ tagName, start }) {
      if (tagName !== 'body' && tagName !== 'html') return reset();
      end.first = Math.min(end.first, start);
      end.tail = Math.min(end.tail, start);
    },
  };
  scan(markup, handler, xhtml);
  return end;
}
