import type { TextToken } from '@x/html-tokenizer';
import type { Builder } from '../builder/builder.js';
import { insertElement, insertText, insertVoidElement } from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { Tag } from '../builder/tags.js';
import { ignore, keepOnlyWhitespace, repeatedHtmlTag } from './common.js';
import { headStartTag } from './in-head.js';

/** https://html.spec.whatwg.org/#parsing-main-inframeset */
export function inFrameset(b: Builder, token: ModeToken, tag: Tag): Step {
  const { open } = b;
  if (token.type === 'startTag' && tag === Tag.Frameset) {
    insertElement(b, token, tag);
  } else if (token.type === 'startTag' && tag === Tag.Frame) {
    insertVoidElement(b, token);
  } else if (token.type === 'endTag' && tag === Tag.Frameset && open.current !== b.html) {
    open.popWith(token);
    if (b.context === null && open.current.tag !== Tag.Frameset) b.mode = Mode.AfterFrameset;
  } else if (token.type === 'end') {
    b.errors?.unclosedInside(b.html);
  } else {
    return inPageOfFrames(b, token, tag, insertText);
  }
  return Step.Done;
}

/** The rules that hold in and after a frameset, where nearly everything is dropped. */
export function inPageOfFrames(
  b: Builder,
  token: ModeToken,
  tag: Tag,
  useWhitespace: (b: Builder, whitespace: TextToken) => void,
): Step {
  const where = 'in a page of frames';
  if (token.type === 'end') return Step.Done;
  if (token.type === 'text') return keepOnlyWhitespace(b, token, where, useWhitespace);
  if (token.type === 'startTag' && tag === Tag.Html) return repeatedHtmlTag(b, token);
  if (token.type === 'startTag' && tag === Tag.Noframes) return headStartTag(b, token, tag);
  return ignore(b, where);
}
