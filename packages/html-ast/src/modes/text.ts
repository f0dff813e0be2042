import type { Builder } from '../builder/builder.js';
import { insertText } from '../builder/insertion.js';
import { type ModeToken, Step } from '../builder/mode.js';

/**
 * Inside `<script>`, `<title>` and the like, where the tokenizer gives only text and the end tag.
 * https://html.spec.whatwg.org/#parsing-main-incdata
 */
export function text(b: Builder, token: ModeToken): Step {
  if (token.type === 'text') {
    insertText(b, token);
    return Step.Done;
  }
  if (token.type === 'endTag') {
    b.open.popWith(token);
    return b.switchTo(b.originalMode);
  }
  b.errors?.unclosed(b.open.current);
  b.open.pop();
  return b.reprocessIn(b.originalMode);
}
