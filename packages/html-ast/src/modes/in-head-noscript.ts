import type { Builder } from '../builder/builder.js';
import { insertText } from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { Tag } from '../builder/tags.js';
import { ignore, ignoreEndTag, repeatedHtmlTag } from './common.js';
import { headStartTag } from './in-head.js';

/** https://html.spec.whatwg.org/#parsing-main-inheadnoscript */
export function inHeadNoscript(b: Builder, token: ModeToken, tag: Tag): Step {
  const where = 'in a <noscript> in <head>';
  if (token.type === 'text') {
    if (consumeWhitespace(b, token, insertText)) return Step.Done;
  } else if (token.type === 'startTag') {
    switch (tag) {
      case Tag.Html:
        return repeatedHtmlTag(b, token);
      case Tag.Basefont:
      case Tag.Bgsound:
      case Tag.Link:
      case Tag.Meta:
      case Tag.Noframes:
      case Tag.Style:
        return headStartTag(b, token, tag);
      case Tag.Head:
      case Tag.Noscript:
        return ignore(b, where);
    }
  } else if (token.type === 'endTag') {
    if (tag === Tag.Noscript) {
      b.open.popWith(token);
      return b.switchTo(Mode.InHead);
    }
    if (tag !== Tag.Br) return ignoreEndTag(b, token);
  }

  if (token.type === 'end') b.errors?.unclosed(b.open.current);
  else b.errors?.misplaced(where);
  b.open.pop();
  return b.reprocessIn(Mode.InHead);
}
