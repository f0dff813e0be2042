// Decides which template language a page is in, and how far that changes the way it is read.
import type { Span } from '@x/html-ast';
import { TABLE_STRUCTURE } from '@x/html-core/elements';
import { checkString } from '@x/html-core/guards';
import { overlapping } from '@x/html-core/spans';
import { attributeSpans, type Token, type TokenHandler } from '@x/html-tokenizer';
import type { Code, Dialect } from '../dialects/dialect.js';
import { DIALECTS, type DialectName, dialectOfFile, dialects } from '../dialects/names.js';
import { Scanner } from '../dialects/scanning/scanner.js';
import { isWholePage, sniff } from '../dialects/sniff.js';
import type { EditOptions } from '../types.js';
import { blankPreamble } from './preamble.js';
import { scan } from './scan.js';

export interface Language {
  dialect: DialectName;
  /**
   * Whether the tree follows the tags as they are written. If not, it is the tree of a browser,
   * and any code is only kept from harm.
   */
  template: boolean;
}

export function chooseLanguage(html: string, options: EditOptions): Language {
  const { dialect, filename, template } = options;
  if (dialect !== undefined) {
    if (dialects.includes(dialect)) return { dialect, template: dialect !== 'html' };
    throw new RangeError(
      `There is no dialect ${JSON.stringify(dialect)}. The dialects are: ${dialects.join(', ')}.`,
    );
  }
  if (filename !== undefined) checkString(filename, 'filename');
  const named = dialectOfFile(filename ?? '') ?? (template ? 'generic' : undefined);
  if (named !== undefined && named !== 'generic') return { dialect: named, template: true };

  const { dialect: sniffed, isFaint = false } = sniff(html);
  if (sniffed === 'html') return { dialect: named ?? sniffed, template: named !== undefined };
  // A finished page may have some code left in it, or have it for a script to fill in.
  const isFinished =
    !named &&
    (isFaint || isWholePage(html)) &&
    staysInPlace(html, findCode(DIALECTS[sniffed], html), isFaint);
  return { dialect: sniffed, template: !isFinished };
}

/** The code of a page or a piece of markup, in order. */
export function findCode(dialect: Dialect | null, html: string): Code[] {
  if (dialect === null) return [];
  const scanner = new Scanner(blankPreamble(html));
  dialect.scan(scanner);
  return scanner.code;
}

/** Whether a browser would leave each piece of code where it is, in one value, text or comment. */
function staysInPlace(html: string, code: readonly Span[], isPart: boolean): boolean {
  let staying = 0;
  let isInBody = isPart;
  let takesText = isPart;
  const count = (span: Span) => {
    for (const { start, end } of overlapping(code, span)) {
      if (span.start <= start && end <= span.end) staying++;
    }
  };
  const follow = (tagName: string, isStart: boolean) => {
    isInBody ||= tagName === 'body';
    const isBetweenCells = TABLE_STRUCTURE.has(tagName)
      ? isStart || tagName !== 'table'
      : !isStart && /^t[dh]$/.test(tagName);
    takesText = isInBody ? !isBetweenCells : isStart && /^(?:title|script|style)$/.test(tagName);
  };
  const handler: TokenHandler = {
    keepsTokens: false,
    onStartTag(tag) {
      follow(tag.tagName, true);
      if (overlapping(code, tag).length === 0) return;
      for (const { value, quote } of attributeSpans(html, tag.start)) {
        if (value && quote) count(value);
      }
    },
    onEndTag: ({ tagName }) => follow(tagName, false),
    onText(text: Token) {
      if (takesText) count(text);
    },
    onComment: count,
    onProcessingInstruction: count,
  };
  scan(html, handler, false);
  return staying === code.length;
}
