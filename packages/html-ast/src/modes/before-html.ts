import type { Builder } from '../builder/builder.js';
import { insertElement, insertImplied } from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { Tag } from '../builder/tags.js';
import { ignoreEndTag, impliesBody } from './common.js';

/** https://html.spec.whatwg.org/#the-before-html-insertion-mode */
export function beforeHtml(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'text' && consumeWhitespace(b, token)) return Step.Done;
  if (token.type === 'startTag' && tag === Tag.Html) {
    insertElement(b, token, tag);
    return b.switchTo(Mode.BeforeHead);
  }
  if (token.type === 'endTag' && tag !== Tag.Head && !impliesBody(tag))
    return ignoreEndTag(b, token);

  insertImplied(b, 'html');
  return b.reprocessIn(Mode.BeforeHead);
}
