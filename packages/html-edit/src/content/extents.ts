// Where a node is really written. Its own span can say too little or, at the end of a page, too much.
import { type ChildNode, type Element, walk } from '@x/html-ast';
import { Tokenizer } from '@x/html-tokenizer';
import { contentsOf, isBlank, isHtml, skipsNewline } from '../elements.js';
import type { Source } from '../source.js';

const NEWLINE = /\r\n?|\n|&NewLine;|&#0*10(?!\d);?|&#[Xx]0*[Aa](?![\dA-Fa-f]);?/y;

/** Where an element's content begins: after the newline that `<pre>` skips, if there is one. */
export function startOfContent({ html }: Source, element: Element): number {
  let node: ChildNode = element;
  while (node.type === 'element' && node.origin === 'clone') {
    const first: ChildNode | undefined = node.children[0];
    if (first === undefined) return node.contentEnd;
    node = first;
  }
  if (node !== element) return node.start;
  NEWLINE.lastIndex = element.contentStart;
  return skipsNewline(element) && NEWLINE.test(html) ? NEWLINE.lastIndex : element.contentStart;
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

/**
 * Where the `</body>` or `</html>` starts that only comments and whitespace follow, or Infinity. The
 * parser adds that whitespace to the body, but to a person it is outside, so edits leave it alone.
 */
export function startOfTail({ html, document }: Source): number {
  let tail = Number.POSITIVE_INFINITY;
  const root = document.children.find((node) => node.type === 'element');
  const body = root?.children.find((node) => isHtml(node, 'body'));
  if (body?.type !== 'element' || body.contentEnd === html.length) return tail;

  const reset = () => {
    tail = Number.POSITIVE_INFINITY;
  };
  const tokenizer = new Tokenizer({
    onStartTag: reset,
    onText({ text }) {
      if (tail < html.length && !isBlank(text)) reset();
    },
    onEndTag({ tagName, start }) {
      if (tagName === 'body' || tagName === 'html') tail = Math.min(tail, start);
      else reset();
    },
  });
  tokenizer.write(html);
  tokenizer.end();
  return tail;
}
