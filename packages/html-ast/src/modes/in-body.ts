import type { TextToken } from '@x/html-tokenizer';
import { isAllWhitespace } from '../ascii.js';
import type { Builder } from '../builder/builder.js';
import { insertText, reconstructFormatting } from '../builder/insertion.js';
import { type ModeToken, Step } from '../builder/mode.js';
import { Tag } from '../builder/tags.js';
import { leaveTemplate } from '../builder/templates.js';
import { inBodyEndTag } from './in-body-end-tags.js';
import { inBodyStartTag } from './in-body-start-tags.js';

/** https://html.spec.whatwg.org/#parsing-main-inbody */
export function inBody(b: Builder, token: ModeToken, tag: Tag): Step {
  switch (token.type) {
    case 'text':
      inBodyText(b, token);
      return Step.Done;
    case 'startTag':
      inBodyStartTag(b, token, tag);
      return Step.Done;
    case 'endTag':
      return inBodyEndTag(b, token, tag);
    case 'end':
      return endOfInput(b);
  }
}

export function inBodyText(b: Builder, token: TextToken): void {
  if (b.mayHaveNull && !dropNulls(token)) return;
  reconstructFormatting(b);
  insertText(b, token);
  if (b.framesetOk && !isAllWhitespace(token.text)) b.framesetOk = false;
}

/** Removes U+0000, which the tokenizer has reported. False if no text is left. */
export function dropNulls(token: TextToken): boolean {
  token.text = token.text.replaceAll('\0', '');
  return token.text !== '';
}

/** Open templates are closed one by one, as "in template" says. Then parsing stops. */
function endOfInput(b: Builder): Step {
  const template = b.open.topmost(Tag.Template);
  b.errors?.unclosedInside(template?.below ?? b.html);
  if (template === undefined) return Step.Done;
  b.open.popThrough(template);
  leaveTemplate(b);
  return Step.Reprocess;
}
