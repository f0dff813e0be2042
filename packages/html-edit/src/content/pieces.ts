// New text and markup, checked and spelled for the parent that it goes into.
import type { Node, ParentNode } from '@x/html-ast';
import { attributeSpans, type Token, tokenize } from '@x/html-tokenizer';
import {
  decodesReferences,
  describe,
  holdsText,
  isBlank,
  isHtml,
  RAW_TEXT,
  textModeOf,
} from '../elements.js';
import type { Source } from '../source.js';
import { escapeText, withNewlines } from '../writing/escape.js';
import { decode } from '../writing/stretch.js';

/** Something to insert. */
export interface Piece {
  parent: ParentNode;
  parts: { text: string; verbatim: boolean }[];
  /** The text that it reads back as. Null for markup that may hold more than text. */
  text: string | null;
  /** Markup is written as it is given, even where it can only be text. */
  isMarkup: boolean;
  opening: Opening;
}

/** What comes first in some content: the name of a start tag, or one of these. */
export type Opening = '#text' | '#space' | '#other' | (string & {});

const SENTINEL = '<!---->';

/** `at` is the offset to blame for a refusal. */
export function textPiece(source: Source, parent: ParentNode, text: string, at: number): Piece {
  checkText(source, parent, text, at);
  const verbatim = !decodesReferences(textModeOf(parent, source.document.scripting));
  const written = (verbatim ? withNewlines : escapeText)(text, source.newline);
  const opening = isBlank(text.charAt(0)) ? '#space' : '#text';
  return {
    parent,
    parts: text === '' ? [] : [{ text: written, verbatim }],
    text,
    isMarkup: false,
    opening,
  };
}

export function markupPiece(source: Source, parent: ParentNode, html: string, at: number): Piece {
  const mode = textModeOf(parent, source.document.scripting);
  if (html === '' || !decodesReferences(mode)) return textPiece(source, parent, html, at);
  const written = withNewlines(html, source.newline);
  if (mode === 'rcdata') {
    checkEndTag(source, parent, html, at);
    const parts = [{ text: written, verbatim: false }];
    return { parent, parts, text: decode(written, 'text'), isMarkup: true, opening: '#text' };
  }

  const context = foreignContext(parent);
  const probe = context + written + SENTINEL;
  const tokens = tokenize(probe).slice(context === '' ? 0 : 1);
  const last = tokens.pop();
  if (last?.type !== 'comment' || last.start !== probe.length - SENTINEL.length) {
    source.refuse(at, 'the new markup ends inside a tag, a comment or an element such as <script>');
  }
  const parts = splitMarkup(probe.slice(0, -SENTINEL.length), context.length, tokens);
  return { parent, parts, text: null, isMarkup: true, opening: openingOf(tokens) };
}

/** Refuses text that cannot be written in `parent`. */
export function checkText(source: Source, parent: ParentNode, text: string, at: number): void {
  if (text.includes('\0')) source.refuse(at, 'HTML has no way to write U+0000');
  if (!holdsText(parent) && !isBlank(text)) {
    source.refuse(at, `text cannot stand directly in ${describe(parent)}`);
  }
  if (decodesReferences(textModeOf(parent, source.document.scripting))) return;
  checkEndTag(source, parent, text, at);
  // A browser that runs scripts reads all of a `<noscript>` as text, up to the first end tag.
  if (!/<\/noscript[\t\n\f\r />]/i.test(text)) return;
  for (let node: Node | null = parent; node !== null; node = node.parent) {
    if (isHtml(node, 'noscript')) source.refuse(at, 'the text would end the <noscript> around it');
  }
}

function checkEndTag(source: Source, parent: ParentNode, text: string, at: number): void {
  if (parent.type !== 'element' || parent.tagName === 'plaintext' || !text.includes('<')) return;
  const { tagName } = parent;
  const initialMode = textModeOf(parent, source.document.scripting);
  const endTag = tokenize(`${text}</${tagName}>`, { initialMode, lastStartTag: tagName }).find(
    ({ type }) => type !== 'text',
  );
  if (endTag?.start === text.length) return;
  source.refuse(
    at,
    endTag === undefined && tagName === 'script' && text.includes('<!--')
      ? 'after "<!--" and "<script" in its text, the <script> would not end at its end tag'
      : `"</${tagName}" in its text would end the <${tagName}> early`,
  );
}

/** A start tag after which the tokenizer reads as it does in `parent`. */
function foreignContext(parent: ParentNode): string {
  if (parent.type !== 'element' || parent.namespace === 'html') return '';
  const holdsHtml = /^(?:foreignObject|desc|title|mi|mo|mn|ms|mtext)$/.test(parent.tagName);
  return holdsHtml ? '' : `<${parent.namespace}>`;
}

function openingOf(tokens: readonly Token[]): Opening {
  const first = tokens.find((token) => token.type !== 'text' || !isBlank(token.text));
  if (first?.type === 'startTag') return first.tagName;
  return first?.type === 'text' ? '#text' : '#other';
}

/** Tells apart where a reference may stand for a character that the page's encoding lacks. */
function splitMarkup(html: string, start: number, tokens: readonly Token[]): Piece['parts'] {
  if (/^[\t\n\r -~]*$/.test(html)) return [{ text: html.slice(start), verbatim: false }];
  const parts: Piece['parts'] = [];
  let copied = start;
  const copyUpTo = (end: number, verbatim: boolean) => {
    if (end > copied) parts.push({ text: html.slice(copied, end), verbatim });
    copied = end;
  };
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'startTag') {
      for (const { value } of attributeSpans(html, token.start)) {
        if (value === null) continue;
        copyUpTo(value.start, true);
        copyUpTo(value.end, false);
      }
    } else if (token.type === 'text' && !isRaw(html, token, tokens[index - 1])) {
      copyUpTo(token.start, true);
      copyUpTo(token.end, false);
    }
  }
  copyUpTo(html.length, true);
  return parts;
}

function isRaw(html: string, text: Token, previous: Token | undefined): boolean {
  if (html.startsWith('<![CDATA[', text.start)) return true;
  if (previous?.type !== 'startTag') return false;
  return previous.tagName === 'script' || RAW_TEXT.has(previous.tagName);
}
