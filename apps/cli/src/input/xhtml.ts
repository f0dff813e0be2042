// Notices XHTML that was read as HTML, where that changes its meaning.
import { type Document, type Element, type Fragment, type Node, walk } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { ESCAPABLE_RAW_TEXT, RAW_TEXT } from '@x/html-core/elements';
import { locator, tokenize } from '@x/html-tokenizer';

const HEAD_LENGTH = 4096;
const SAYS_XHTML = /^\s*<\?xml\s|<!doctype[^<>]*xhtml|<html\s[^<>]*w3\.org\/1999\/xhtml/i;
const CDATA_START = '<![CDATA[';
const HOLDERS_OF_TEXT = [...RAW_TEXT, ...ESCAPABLE_RAW_TEXT];
const SELF_CLOSED_TEXT = new RegExp(
  `<(?:${HOLDERS_OF_TEXT.join('|')})\\b[^<>]*(?:/>|>\\s*<!\\[CDATA\\[)`,
  'i',
);

/** A quick test, which spares most pages a walk over their tree. */
export function mayBeXhtml(source: string): boolean {
  return SAYS_XHTML.test(source.slice(0, HEAD_LENGTH)) || SELF_CLOSED_TEXT.test(source);
}

/**
 * A warning for the first place that `--xhtml` would read differently. In a page that does not say
 * it is XHTML, only a tag that turns the markup after it into text counts, as `<script/>` does.
 */
export function xhtmlWarning(root: Document | Fragment, source: string): string | null {
  if (!mayBeXhtml(source)) return null;
  const saysXhtml = SAYS_XHTML.test(source.slice(0, HEAD_LENGTH));
  for (const node of walk(root, { templates: true })) {
    const problem = saysXhtml || holdsText(node) ? misreading(node, source) : null;
    if (problem === null) continue;
    const { line } = locator(source)(node.start);
    return `in HTML, ${problem} (line ${line}). If the page is XHTML, add --xhtml.`;
  }
  return null;
}

function holdsText(node: Node): boolean {
  return node.type === 'element' && HOLDERS_OF_TEXT.includes(node.tagName);
}

function misreading(node: Node, source: string): string | null {
  if (node.type === 'element' && staysOpen(node, source)) {
    return `<${node.tagName}/> stays open and takes in what follows it`;
  }
  const isTitle = node.type === 'element' && ESCAPABLE_RAW_TEXT.has(node.tagName);
  const hasCdata = isTitle
    ? source.slice(node.contentStart, node.contentEnd).includes(CDATA_START)
    : node.type === 'comment' && source.startsWith(CDATA_START, node.start);
  return hasCdata ? 'a CDATA section is not read as one' : null;
}

function staysOpen({ start, contentStart, contentEnd }: Element, source: string): boolean {
  if (start === contentStart || source[contentStart - 2] !== '/') return false;
  if (isBlank(source.slice(contentStart, contentEnd))) return false;
  // In `<a href=/docs/>` the slash belongs to the value.
  const [tag] = tokenize(source.slice(start, contentStart));
  return tag?.type === 'startTag' && tag.selfClosing;
}
