// XHTML is read by the rules of HTML, but for the places where those would lose or garble content.
import {
  type EndTagToken,
  type ParseError,
  type StartTagToken,
  type TextMode,
  type TextToken,
  type TokenizerOptions,
  tokenize,
} from '@x/html-tokenizer';
import { VOID } from '@x/internal/elements';
import { isHtml } from '@x/internal/nodes';
import { setEndTag } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { Dispatcher } from './dispatcher.js';
import { Mode } from './mode.js';
import { Tag } from './tags.js';

const CDATA_OPENER = '<![CDATA[';
const CDATA_CLOSER = ']]>';

/** Reads `<x/>` as `<x></x>`, `<br></br>` as one element, and CDATA sections as text. */
export class XhtmlDispatcher extends Dispatcher {
  constructor(b: Builder, options: TokenizerOptions) {
    const { onError } = options;
    super(b, { ...options, onError: onError && allowingXmlDeclaration(onError) });
  }

  override onStartTag(token: StartTagToken): TextMode {
    if (!token.selfClosing) return super.onStartTag(token);
    const { b } = this;
    const { tagName, start, end } = token;
    b.errors?.allowSelfClosing(token);
    super.onStartTag(token);
    // Nothing is open if the tag was void, foreign or dropped. A form in a table only sets the pointer.
    const isOpen = b.open.current.element.start === start && b.open.current.element.end === end;
    if (isOpen) super.onEndTag({ type: 'endTag', tagName, start: end, end });
    else if (b.form?.element.end === end) b.form = null;
    return 'data';
  }

  override onEndTag(token: EndTagToken): void {
    const last = this.b.open.current.container.children.at(-1);
    const endsVoid =
      last?.type === 'element' &&
      isHtml(last, VOID) &&
      last.tagName === token.tagName &&
      last.contentStart === token.start;
    if (endsVoid) setEndTag(last, token.start, token.end);
    else super.onEndTag(token);
  }

  override onText(token: TextToken): void {
    const { mode, open, source } = this.b;
    if (mode === Mode.Text && token.text.includes(CDATA_OPENER)) {
      const { tag } = open.current;
      const hasReferences = tag === Tag.Title || tag === Tag.Textarea;
      token.text = withoutCdataMarks(source.slice(token), hasReferences ? 'rcdata' : 'rawtext');
      if (token.text === '') return;
    }
    super.onText(token);
  }

  override inForeignContent(): boolean {
    return true;
  }
}

/** The text of a `<title>`, `<script>` or the like, in which the tokenizer sees no sections. */
function withoutCdataMarks(written: string, mode: TextMode): string {
  let text = '';
  let from = 0;
  for (;;) {
    const opener = written.indexOf(CDATA_OPENER, from);
    const closer = opener < 0 ? -1 : written.indexOf(CDATA_CLOSER, opener);
    if (closer < 0) return text + textOf(written.slice(from), mode);
    text += textOf(written.slice(from, opener), mode);
    text += textOf(written.slice(opener + CDATA_OPENER.length, closer), 'rawtext');
    from = closer + CDATA_CLOSER.length;
  }
}

function textOf(written: string, initialMode: TextMode): string {
  const [token] = tokenize(written, { initialMode });
  return token?.type === 'text' ? token.text : '';
}

function allowingXmlDeclaration(onError: (error: ParseError) => void): typeof onError {
  return (error) => {
    if (error.code !== 'disallowed-processing-instruction-target') onError(error);
  };
}
