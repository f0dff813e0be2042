import { tokenize } from '@x/html-tokenizer';
import type { Place } from '../reading/frame.js';
import { leadingNewline } from '../reading/newline.js';
import type { Spelling } from '../tokens/token.js';
import { isRaw } from './moved-text.js';

const REFERENCES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const COMMENT_MARKS = /<!(?=--)|-->|<\/script/gi;

/** More than any reference, and than the end tag of any element of raw text. */
const TAIL_LENGTH = 40;

/** The start of a tag or of a reference, and after the U+0000 a character that would carry it on. */
const JOINS = /(?:<\0[a-z/!?]|<\/[a-z]*\0[a-z\t\n\f\r />]|&[#\w]*\0[#\w;])$/i;

/** Collects what is written, and sees to it that text stays text, also where an edit joins two. */
export class Output {
  /** Whether it ends in a start tag such as `<pre>`, after which a newline would be lost. */
  skipsNewline = false;
  /** Set inside an element that holds only text under its new name. */
  private enclosure: Place | null = null;
  private written = '';
  /** It ends as the output does, unless that is in a handler's own markup. */
  private tail = '';
  /** Set if the next thing written did not follow the last in the page. */
  private seam: Place | null = null;

  /** Whether a `<!--` is open. In a script, a `<script>` after it would keep the end tag from counting. */
  private isInComment = false;

  constructor(private readonly spelling: Spelling) {}

  take(): string {
    const { written } = this;
    this.written = '';
    return written;
  }

  /** A part of the page, or a tag of ours. */
  write(view: string): void {
    if (view === '') return;
    const text = this.seam === null ? view : this.keepApart(view, this.seam);
    this.seam = null;
    if (this.enclosure !== null) this.checkStaysEnclosed(text, this.enclosure);
    if (this.skipsNewline) this.keepNewline(text);
    this.written += text;
    if (this.spelling.decode) this.followComments(text);
    this.tail = text.length >= TAIL_LENGTH || text.endsWith('>') ? text : this.ending + text;
  }

  /** Until the next call, nothing that is written may end this place. */
  enclose(place: Place | null): void {
    this.enclosure = place;
    this.tail = '';
  }

  /** Notes that a part of the page is left out. */
  skip(place: Place): void {
    this.seam = place;
  }

  insertHtml(html: string, place: Place): void {
    if (html === '') return;
    if (this.skipsNewline) this.keepNewline(html);
    this.written += this.spelling.codec.encode(html, isRaw(place));
    this.tail = '';
    this.seam = null;
  }

  insertText(text: string, place: Place): void {
    this.seam = place;
    const { codec, decode } = this.spelling;
    const isVerbatim = decode && isRaw(place);
    if (isVerbatim && text !== '') this.checkStaysInside(text, place);
    const escaped = isVerbatim
      ? text
      : text.replace(/[&<>]/g, (sign) => REFERENCES[sign] as string);
    this.write(codec.encode(escaped, isRaw(place)));
    this.seam = place;
  }

  private keepNewline(next: string): void {
    this.skipsNewline = false;
    if (leadingNewline(next) !== '') this.written += '\n';
  }

  /** In a script, a start tag after a `<!--` would keep the end tag from counting. */
  private checkStaysEnclosed(view: string, place: Place): void {
    if (place.mode === 'plaintext') return;
    const tag = new RegExp(
      `</${place.mode === 'script' ? '?' : ''}${place.name}[\\t\\n\\f\\r />]`,
      'i',
    );
    if (tag.test(this.ending + view)) throw escapes(place);
  }

  private followComments(text: string): void {
    for (const [mark] of (this.tail.slice(-'</script'.length) + text).matchAll(COMMENT_MARKS)) {
      this.isInComment = mark === '<!';
    }
  }

  private get ending(): string {
    return this.tail.slice(-TAIL_LENGTH);
  }

  private keepApart(view: string, place: Place): string {
    const { ending } = this;
    if (place.mode === 'cdata') {
      if ((ending.slice(-2) + view.slice(0, 2)).includes(']]>')) throw escapes(place);
      return view;
    }
    if (isRaw(place)) {
      const closer = closerOf(place);
      // A space or a slash after its name ends a tag as well.
      const last = (ending + view.charAt(0)).toLowerCase().replace(/(?<=[a-z])[\t\n\f\r /]$/, '>');
      for (let length = 2; length <= closer.length; length++) {
        if (last.endsWith(closer.slice(0, length))) throw escapes(place);
      }
      return view;
    }
    const joins = /[<&]/.test(ending) && JOINS.test(`${ending}\0${view.charAt(0)}`);
    return joins ? `&#${view.charCodeAt(0)};${view.slice(1)}` : view;
  }

  /** Raw text has no escapes. Its end tag must still be the first thing that ends it. */
  private checkStaysInside(text: string, place: Place): void {
    const { mode, name } = place;
    if (mode === 'plaintext') return;
    const inScript = mode === 'script';
    // What the text could complete, such as the `<scr` of `<script`.
    const started = inScript ? (/<[\w!-]*$/.exec(this.ending)?.[0] ?? '') : '';
    const whole = (inScript && this.isInComment ? '<!-- ' : '') + started + text;
    const [first] = tokenize(whole + closerOf(place), { initialMode: mode, lastStartTag: name });
    const end = mode === 'cdata' ? whole.length + closerOf(place).length : whole.length;
    const opensComment =
      inScript && !this.isInComment && whole.lastIndexOf('<!--') > whole.lastIndexOf('-->');
    if (opensComment || first?.type !== 'text' || first.end !== end) throw escapes(place);
  }
}

function closerOf({ mode, name }: Place): string {
  return mode === 'cdata' ? ']]>' : `</${name}>`;
}

function escapes(place: Place): Error {
  const closer = closerOf(place);
  return new TypeError(
    `The edit would move the ${closer} that ends this text, which has no escapes.`,
  );
}
