// Finds where reading a page as HTML and as XHTML would differ, and which of the two it means.
import { ESCAPABLE_RAW_TEXT, OPTIONAL_END, RAW_TEXT, VOID } from '@x/html-core/elements';
import {
  type EndTagToken,
  type StartTagToken,
  type TextToken,
  type TokenHandler,
  Tokenizer,
} from '@x/html-tokenizer';
import { CDATA_START, mayHaveCdata, maySelfClose } from './self-closed.js';

/** A place where HTML would lose or swallow something. */
export interface Loss {
  offset: number;
  problem: string;
}

/** How a page uses the syntax of XHTML. */
interface XhtmlUse {
  /** The first, if there is one. */
  loss?: Loss | undefined;
  /** The offsets of the slashes in tags such as `<a href="x"/>Shop</a>`, which close nothing. */
  idleSlashes: number[];
}

/** A licence in a comment may come first. */
const HEAD_LENGTH = 16 * 1024;
const SAYS_XHTML = /^\s*<\?xml\s|<!doctype[^<>]*xhtml|<html\s[^<>]*w3\.org\/1999\/xhtml/i;

export function saysXhtml(text: string): boolean {
  return SAYS_XHTML.test(text.slice(0, HEAD_LENGTH));
}

/**
 * With `textOnly`, all that counts is a tag that turns the markup after
 * it into text, as `<script/>` does: any other is a common slip in HTML, and mostly harmless.
 */
export function surveyXhtml(text: string, { textOnly }: { textOnly: boolean }): XhtmlUse {
  const counts = (name: string) => (textOnly ? holdsText(name) : staysOpen(name));
  if (!maySelfClose(text, counts) && (textOnly || !mayHaveCdata(text))) {
    return { idleSlashes: [] };
  }

  const survey = new Survey(text);
  const limits = { maxTokenLength: Number.POSITIVE_INFINITY };
  const tokenizer = new Tokenizer(survey, { xhtml: true, limits });
  tokenizer.write(text);
  tokenizer.end();

  const losses = [...survey.selfClosed]
    .filter(([name]) => counts(name))
    .flatMap(([name, tags]) =>
      tags.slice(0, 1).map(({ start }) => ({
        offset: start,
        problem: `<${name}/> stays open and takes in what follows it`,
      })),
    );
  if (survey.firstCdata !== null && !textOnly) {
    losses.push({ offset: survey.firstCdata, problem: 'a CDATA section is not read as one' });
  }
  const [loss] = losses.sort((a, b) => a.offset - b.offset);
  return { loss, idleSlashes: survey.idleSlashes.sort((a, b) => a - b) };
}

function holdsText(name: string): boolean {
  return RAW_TEXT.has(name) || ESCAPABLE_RAW_TEXT.has(name);
}

function staysOpen(name: string): boolean {
  return !VOID.has(name) && !OPTIONAL_END.has(name);
}

/** Pairs up the tags of each name. Inside SVG and MathML, HTML has the syntax of XHTML already. */
class Survey implements TokenHandler {
  /** By name, the self-closed tags that no end tag belongs to. */
  readonly selfClosed = new Map<string, StartTagToken[]>();
  readonly idleSlashes: number[] = [];
  firstCdata: number | null = null;

  private readonly open = new Map<string, number>();

  constructor(private readonly source: string) {}

  onStartTag(tag: StartTagToken): void {
    const { tagName } = tag;
    if (!tag.selfClosing) this.open.set(tagName, this.depthOf(tagName) + 1);
    else if (this.isHtml(tagName) && !this.selfClosed.get(tagName)?.push(tag)) {
      this.selfClosed.set(tagName, [tag]);
    }
  }

  /** One that would be left over in XHTML shows that the last `<x/>` was meant to stay open. */
  onEndTag({ tagName }: EndTagToken): void {
    const depth = this.depthOf(tagName);
    if (depth > 0) this.open.set(tagName, depth - 1);
    const tag = depth > 0 ? undefined : this.selfClosed.get(tagName)?.pop();
    if (tag) this.idleSlashes.push(tag.end - '/>'.length);
  }

  onText({ start, end }: TextToken): void {
    // Scripts and styles hide the markers from HTML in their own comments.
    if (this.firstCdata !== null || this.isIn('script', 'style', 'svg', 'math')) return;
    const at = this.source.slice(start, end).indexOf(CDATA_START);
    if (at >= 0) this.firstCdata = start + at;
  }

  private isHtml(name: string): boolean {
    return name !== 'svg' && name !== 'math' && !VOID.has(name) && !this.isIn('svg', 'math');
  }

  private isIn(...names: string[]): boolean {
    return names.some((name) => this.depthOf(name) > 0);
  }

  private depthOf(name: string): number {
    return this.open.get(name) ?? 0;
  }
}
