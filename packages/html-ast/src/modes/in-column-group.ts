import type { Builder } from '../builder/builder.js';
import { insertText, insertVoidElement } from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { Tag } from '../builder/tags.js';
import { ignore, ignoreEndTag, keepOnlyWhitespace, repeatedHtmlTag } from './common.js';
import { inBody } from './in-body.js';
import { headStartTag, templateEndTag } from './in-head.js';

const WHERE = 'among <col> elements';

/** https://html.spec.whatwg.org/#parsing-main-incolgroup */
export function inColumnGroup(b: Builder, token: ModeToken, tag: Tag): Step {
  // In a fragment or template the columns have no group around them that could be closed.
  const hasGroup = b.open.current.tag === Tag.Colgroup;
  switch (token.type) {
    case 'text':
      if (!hasGroup) return keepOnlyWhitespace(b, token, WHERE, insertText);
      if (consumeWhitespace(b, token, insertText)) return Step.Done;
      break;
    case 'startTag':
      if (tag === Tag.Html) return repeatedHtmlTag(b, token);
      if (tag === Tag.Template) return headStartTag(b, token, tag);
      if (tag !== Tag.Col) break;
      insertVoidElement(b, token);
      return Step.Done;
    case 'endTag':
      if (tag === Tag.Template) return templateEndTag(b, token);
      if (tag === Tag.Col) return ignoreEndTag(b, token);
      if (tag !== Tag.Colgroup || !hasGroup) break;
      b.open.popWith(token);
      return b.switchTo(Mode.InTable);
    case 'end':
      return inBody(b, token, tag);
  }

  if (!hasGroup) return ignore(b, WHERE);
  b.open.pop();
  return b.reprocessIn(Mode.InTable);
}
