import { VOID } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import type { EndTagToken, StartTagToken, TextMode } from '@x/html-tokenizer';
import { setEndTag } from '../tree/nodes.js';
import { Dispatcher } from './dispatcher.js';

/** Reads `<x/>` as `<x></x>`, and `<br></br>` as one element. The tokenizer sees to CDATA sections. */
export class XhtmlDispatcher extends Dispatcher {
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
}
