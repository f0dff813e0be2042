// https://html.spec.whatwg.org/#serialising-html-fragments
import type { Comment, ProcessingInstruction } from '@x/html-ast';
import { serialize } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { detached } from '@x/html-core/engine';
import { escapeText } from '@x/html-core/escape';
import { type Gap, In, type Shape } from './shapes.js';

// Whether a text ends with a gap, and whether it starts with one. A space does not stand in for a
// newline, which matters in `<pre>`.
const AT_SPACE = [/[\t\n\f\r ]$/, /^[\t\n\f\r ]/] as const;
const AT_NEWLINE = [/\n[\t ]*$/, /^[\t ]*\n/] as const;

/**
 * Writes HTML, and follows whether it is certain to be read back as the same tree. Unlike
 * `innerHTML`, it loses neither a carriage return nor the first newline of a `<pre>`.
 */
export class Writer {
  isCertain: boolean;
  private html = '';
  /** For each open element, what held outside it. */
  private readonly outside: In[] = [];
  private isRawText = false;
  private skipsNewline = false;
  /** What was written last on this line. */
  private last = '';
  /** What has to come before the next word. */
  private gap = '';

  constructor(private inside: In) {
    this.isCertain = (inside & In.Body) !== 0;
  }

  /** Whether a tag such as `<em>` is known to be read as one here. */
  get takesInlineTags(): boolean {
    return (this.inside & In.Body) !== 0;
  }

  /** `attributes` is their markup, with a space before each. */
  open(shape: Shape, attributes: string): void {
    const { inside } = this;
    if (!(inside & shape.needs) || inside & shape.closes) this.isCertain = false;
    this.outside.push(inside);
    this.inside = (inside & In.Ancestors & ~shape.shields) | shape.opens;

    if (shape.gap !== '') this.endLine();
    else if (this.gap !== '') this.closeGap('');
    if (shape.gap === '' && shape.endTag === '') this.last = shape.startTag;
    this.html += attributes === '' ? shape.startTag : `${shape.opening}${attributes}>`;
    this.isRawText = shape.isRawText;
    this.skipsNewline = shape.skipsNewline;
  }

  close(shape: Shape): void {
    this.inside = this.outside.pop() as In;
    if (shape.gap !== '') this.endLine();
    this.html += shape.endTag;
    this.isRawText = false;
    this.skipsNewline = false;
  }

  text(text: string): void {
    if (text === '') return;
    if (this.inside & In.TableStructure && !isBlank(text)) this.isCertain = false;
    if (this.gap !== '') this.closeGap(text);
    if (this.skipsNewline && text.startsWith('\n')) this.html += '\n';
    this.html += this.isRawText ? text : escapeText(text);
    this.skipsNewline = false;
    this.last = text;
  }

  leaf(node: Comment | ProcessingInstruction): void {
    this.isCertain = false;
    this.html += serialize(node);
    this.skipsNewline = false;
  }

  /** Keeps the next word apart from the last, where the tag that did so has gone. */
  separate(gap: Gap): void {
    if (gap !== '' && this.gap !== '\n') this.gap = gap;
  }

  end(): string {
    const html = detached(this.html);
    // Raw text and comments cannot have a carriage return, which only a reference gives.
    return html.includes('\r') ? html.replaceAll('\r', '&#13;') : html;
  }

  private endLine(): void {
    this.last = '';
    this.gap = '';
  }

  private closeGap(next: string): void {
    const [ends, starts] = this.gap === '\n' ? AT_NEWLINE : AT_SPACE;
    const isApart = this.last === '' || ends.test(this.last) || starts.test(next);
    if (!isApart) this.html += this.gap;
    this.endLine();
  }
}
