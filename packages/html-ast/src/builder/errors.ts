import { NAMESPACES } from '@x/html-core/namespaces';
import type { Element } from '@x/html-core/nodes';
import type {
  EndTagToken,
  ParseError,
  Span,
  StartTagToken,
  TextToken,
  Token,
} from '@x/html-tokenizer';
import { leadingWhitespace } from '../ascii.js';
import type { TreeErrorCode } from '../error-codes.js';
import type { EndOfInput } from './mode.js';
import type { OpenElement, OpenElements } from './open-elements.js';
import type { SourceText } from './source-text.js';
import { offsetAfterWhitespace } from './split-text.js';
import { Is } from './tags.js';

/** A name longer than this is cut short in messages. */
const MAX_NAME_LENGTH = 60;

/**
 * Words and reports the errors of tree construction, each at the token being processed.
 * It only exists when there is an `onError`, so `b.errors?.…` otherwise does no work.
 */
export class TreeErrors {
  token: Token | EndOfInput = { type: 'end', start: 0, end: 0 };
  // Token objects are reused, so these two remember a token by its end.
  private lastReported = -1;
  private selfClosingAllowed = -1;

  constructor(
    private readonly onError: (error: ParseError) => void,
    private readonly open: OpenElements,
    private readonly source: SourceText,
  ) {}

  missingDoctype(): void {
    const { token } = this;
    const message =
      token.type === 'text' && token.text.startsWith('\uFEFF')
        ? 'a byte order mark comes before the doctype; decode the bytes with @x/html-encoding'
        : 'the page does not start with <!DOCTYPE html>, so browsers use quirks mode';
    this.report('missing-doctype', message);
  }

  obsoleteDoctype(): void {
    this.report('obsolete-doctype', "the doctype is not today's <!DOCTYPE html>");
  }

  misplacedDoctype(): void {
    this.report('misplaced-doctype', 'a doctype only counts at the start of the page');
  }

  strayEndTag({ tagName }: EndTagToken): void {
    this.report('stray-end-tag', `${this.subject} has no matching ${startTag(tagName)}`);
  }

  /** Reports the elements above `outer` that need an end tag, innermost first and each once. */
  unclosedInside(outer: OpenElement): void {
    for (let open = this.open.current; open !== outer; open = open.below) {
      // A `</body>` checks all open elements without closing them.
      if (open.flags & Is.Checked) return;
      open.flags |= Is.Checked;
      if (!(open.flags & Is.OptionalEnd)) this.unclosed(open);
    }
  }

  unclosed({ element }: OpenElement): void {
    const ending = this.token.type === 'end' ? '' : ` before ${this.subject}`;
    this.report('unclosed-element', `${this.named(element)} is never closed${ending}`, element);
  }

  misnestedFormatting({ element, isOpen }: OpenElement): void {
    if (isOpen) {
      this.overlap('misnested-formatting');
    } else {
      const message = `${this.subject} comes after the element around ${this.named(element)} has closed`;
      this.report('misnested-formatting', message, element);
    }
  }

  misnestedForm(): void {
    this.overlap('misnested-form');
  }

  /** A start tag inside an element that cannot hold it. */
  nested({ element }: OpenElement): void {
    const { tagName } = element;
    const code = tagName === 'form' ? 'nested-form' : tagName === 'a' ? 'nested-link' : null;
    const isWritten = element.origin !== 'implied';
    const outer = isWritten ? this.named(element) : startTag(tagName);
    const message = `${this.subject} cannot be inside ${outer}`;
    this.report(code ?? 'nested-element', message, isWritten ? element : null);
  }

  /** A start tag or text that does not belong. `where` ends the sentence "X is not allowed …". */
  misplaced(where: string): void {
    const { token } = this;
    if (token.type === 'endTag') {
      this.strayEndTag(token);
    } else {
      const code = token.type === 'text' ? 'misplaced-text' : 'misplaced-start-tag';
      this.report(code, `${this.subject} is not allowed ${where}`);
    }
  }

  imageTag(): void {
    this.report('image-tag', '<image> is not an HTML element, and is read as <img>');
  }

  inTable(): void {
    const { token } = this;
    // An end tag that matches nothing has been reported as such, which says more.
    if (token.type === 'endTag' && this.lastReported === token.end) return;
    const code = token.type === 'text' ? 'text-in-table' : 'tag-in-table';
    this.report(code, `${this.subject} is in a <table> but outside its cells`);
  }

  htmlInForeignContent({ tagName }: Element): void {
    const message = `${this.subject} is HTML, and cannot be inside ${startTag(tagName)}`;
    this.report('html-in-foreign-content', message);
  }

  /** https://html.spec.whatwg.org/#create-an-element-for-the-token */
  checkNamespaces({ attributes, namespace }: Element): void {
    for (const { name, value } of attributes) {
      if (name !== 'xmlns' && name !== 'xmlns:xlink') continue;
      const url = NAMESPACES[name === 'xmlns' ? namespace : 'xlink'];
      if (value === url) continue;
      this.report('wrong-namespace', `${name} on ${this.subject} can only be "${url}"`);
    }
  }

  /** The tokenizer reports U+0000 in all other text. In a CDATA section it is left to the modes. */
  checkCdata(token: TextToken): void {
    if (!token.text.includes('\0')) return;
    const written = this.source.slice(token);
    if (!written.startsWith('<![CDATA[')) return;
    for (const { index } of written.matchAll(/\0/g)) {
      const start = token.start + index;
      const message = 'U+0000 is not allowed in HTML';
      this.onError({
        code: 'unexpected-null-character',
        message,
        start,
        end: start + 1,
        related: null,
      });
    }
  }

  contentAfter(tagName: 'body' | 'html'): void {
    this.report(`content-after-${tagName}`, `${this.subject} comes after </${tagName}>`);
  }

  /** https://html.spec.whatwg.org/#acknowledge-self-closing-flag */
  allowSelfClosing(token: StartTagToken): void {
    this.selfClosingAllowed = token.end;
  }

  checkSelfClosing(token: StartTagToken): void {
    if (!token.selfClosing || token.end === this.selfClosingAllowed) return;
    const name = shortened(token.tagName);
    const message = `<${name}/> does not close itself; write <${name}></${name}>`;
    this.report('non-void-html-element-start-tag-with-trailing-solidus', message);
  }

  private overlap(code: TreeErrorCode): void {
    const { element } = this.open.current;
    this.report(code, `${this.subject} comes while ${this.named(element)} is still open`, element);
  }

  /** The token being processed, in words. */
  private get subject(): string {
    const { token } = this;
    if (token.type === 'startTag') return startTag(token.tagName);
    return token.type === 'endTag' ? `</${shortened(token.tagName)}>` : 'text';
  }

  private named({ tagName, start }: Element): string {
    return `${startTag(tagName)} from line ${this.source.lineOf(start)}`;
  }

  private report(code: TreeErrorCode, message: string, other: Element | null = null): void {
    this.lastReported = this.token.end;
    const related: Span | null = other && { start: other.start, end: other.contentStart };
    this.onError({ code, message, start: this.visibleStart(), end: this.token.end, related });
  }

  /** An error about text points past the whitespace that it begins with. */
  private visibleStart(): number {
    const { token } = this;
    if (token.type !== 'text') return token.start;
    const count = leadingWhitespace(token.text);
    return offsetAfterWhitespace(this.source, token, count < token.text.length ? count : 0);
  }
}

function startTag(tagName: string): string {
  return `<${shortened(tagName)}>`;
}

function shortened(name: string): string {
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}…` : name;
}
