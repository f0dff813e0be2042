import type { Builder } from '../builder/builder.js';
import { closeElement, closeImplicitly } from '../builder/closing.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { Tag } from '../builder/tags.js';
import { ignore, ignoreEndTag, isTablePart } from './common.js';
import { inBody } from './in-body.js';

/** https://html.spec.whatwg.org/#parsing-main-incaption */
export function inCaption(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'endTag') {
    if (tag === Tag.Caption) {
      const isClosed = closeElement(b, b.open.inTableScope(tag), token);
      if (isClosed) leaveCaption(b);
      return Step.Done;
    }
    if (tag === Tag.Table) return closeCaption(b);
    if (isTablePart(tag) || tag === Tag.Body || tag === Tag.Html) return ignoreEndTag(b, token);
  } else if (isTablePart(tag)) {
    return closeCaption(b);
  }
  return inBody(b, token, tag);
}

function closeCaption(b: Builder): Step {
  const caption = b.open.inTableScope(Tag.Caption);
  if (caption === undefined) return ignore(b, 'inside <caption>');
  closeImplicitly(b, caption);
  leaveCaption(b);
  return Step.Reprocess;
}

function leaveCaption(b: Builder): void {
  b.formatting.clearToMarker();
  b.mode = Mode.InTable;
}
