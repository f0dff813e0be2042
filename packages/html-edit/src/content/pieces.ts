// New text and markup, checked and spelled for the parent that it goes into.
import type { Element, Node, ParentNode } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { RAW_TEXT } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { attributeSpans, type Token, tokenize } from '@x/html-tokenizer';
import { decodesReferences, describe, holdsText, namespaceIn } from '../elements.js';
import { findCode } from '../reading/language.js';
import type { Source } from '../source.js';
import { hideCode } from '../template/hide.js';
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
  /** The wrapper whose start tag or end tag this is. */
  opens?: Element;
  closes?: Element;
}

/** What comes first in some content: the name of a start tag, or one of these. */
export type Opening = '#text' | '#space' | '#other' | (string & {});

const SENTINEL = '<!---->';

/** `at` is the offset to blame for a refusal. For `before`, see `checkText`. */
export function textPiece(
  source: Source,
  parent: ParentNode,
  text: string,
  at: number,
  before = '',
): Piece {
  checkText(source, parent, text, at, before);
  const verbatim = !decodesReferences(source.textModeIn(parent));
  const written = verbatim ? withNewlines(text, source.newline) : escapeText(text, source);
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
  const mode = source.textModeIn(parent);
  const written = withNewlines(html, source.newline);
  source.newCode.admit(written);
  if (html === '' || !decodesReferences(mode)) return textPiece(source, parent, html, at, html);
  if (mode === 'rcdata') {
    checkEndTag(source, parent, html, at);
    const parts = [{ text: written, verbatim: false }];
    return { parent, parts, text: decode(written, 'text'), isMarkup: true, opening: '#text' };
  }

  // After this start tag, the tokenizer reads as it does in `parent`.
  const namespace = namespaceIn(source.hostOf(parent));
  const context = namespace === 'html' ? '' : `<${namespace}>`;
  const probe = context + written + SENTINEL;
  const tokens = tokensOf(source, probe).slice(context === '' ? 0 : 1);
  const last = tokens.pop();
  if (last?.type !== 'comment' || last.start !== probe.length - SENTINEL.length) {
    source.refuse(at, 'the new markup ends inside a tag, a comment or an element such as <script>');
  }
  const parts = splitMarkup(source, probe.slice(0, -SENTINEL.length), context.length, tokens);
  return { parent, parts, text: null, isMarkup: true, opening: openingOf(tokens) };
}

/** Refuses text that cannot be written in `parent`. `before` is the text that it replaces. */
export function checkText(
  source: Source,
  parent: ParentNode,
  text: string,
  at: number,
  before: string,
): void {
  const host = source.hostOf(parent);
  if (text.includes('\0')) source.refuse(at, 'HTML has no way to write U+0000');
  if (!holdsText(host) && !isBlank(text)) {
    source.refuse(at, `text cannot stand directly in ${describe(host)}`);
  }
  if (decodesReferences(source.textModeIn(parent))) {
    source.guard.checkNewText(at, before, text);
    return;
  }
  checkEndTag(source, parent, text, at);
  if (source.options.xhtml && text.split(/[<&]/).length > before.split(/[<&]/).length) {
    source.refuse(at, `in XHTML, a new "<" or "&" in ${describe(host)} would be read as markup`);
  }
  // A browser that runs scripts reads all of a `<noscript>` as text, up to the first end tag.
  if (!/<\/noscript[\t\n\f\r />]/i.test(text)) return;
  for (let node: Node | null = parent; node !== null; node = node.parent) {
    if (isHtml(node, 'noscript')) source.refuse(at, 'the text would end the <noscript> around it');
  }
}

function checkEndTag(source: Source, parent: ParentNode, text: string, at: number): void {
  const host = source.hostOf(parent);
  if (host.type !== 'element' || host.tagName === 'plaintext' || !text.includes('<')) return;
  const { tagName } = host;
  const initialMode = source.textModeIn(parent);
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

/** The tokens of new markup, read as the page is. */
export function tokensOf(source: Source, html: string): Token[] {
  return tokenize(withoutCode(source, html), { xhtml: source.xhtml });
}

function withoutCode({ options, dialect }: Source, html: string): string {
  return options.template ? hideCode(html, findCode(dialect, html)) : html;
}

function openingOf(tokens: readonly Token[]): Opening {
  const first = tokens.find((token) => token.type !== 'text' || !isBlank(token.text));
  if (first?.type === 'startTag') return first.tagName;
  return first?.type === 'text' ? '#text' : '#other';
}

/** Tells apart where a reference may stand for a character that the page's encoding lacks. */
function splitMarkup(
  source: Source,
  html: string,
  start: number,
  tokens: readonly Token[],
): Piece['parts'] {
  if (/^[\t\n\r -~]*$/.test(html)) return [{ text: html.slice(start), verbatim: false }];
  const markup = withoutCode(source, html);
  const parts: Piece['parts'] = [];
  let copied = start;
  const copyUpTo = (end: number, verbatim: boolean) => {
    if (end > copied) parts.push({ text: html.slice(copied, end), verbatim });
    copied = end;
  };
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'startTag') {
      for (const { value } of attributeSpans(markup, token.start)) {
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
  return RAW_TEXT.has(previous.tagName);
}
