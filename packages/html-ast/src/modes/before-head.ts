import type { Builder } from '../builder/builder.js';
import { insertElement, insertImplied } from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { Tag } from '../builder/tags.js';
import { ignoreEndTag, impliesBody, repeatedHtmlTag } from './common.js';

/** https://html.spec.whatwg.org/#the-before-head-insertion-mode */
export function beforeHead(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'text' && consumeWhitespace(b, token)) return Step.Done;
  if (token.type === 'startTag' && tag === Tag.Html) return repeatedHtmlTag(b, token);
  if (token.type === 'startTag' && tag === Tag.Head) {
    b.head = insertElement(b, token, tag).element;
    return b.switchTo(Mode.InHead);
  }
  if (token.type === 'endTag' && tag !== Tag.Head && !impliesBody(tag))
    return ignoreEndTag(b, token);

  b.head = insertImplied(b, 'head').element;
  return b.reprocessIn(Mode.InHead);
}
