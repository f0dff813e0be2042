import type { Builder } from '../builder/builder.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { Tag } from '../builder/tags.js';
import { ignoreEndTag, repeatedHtmlTag } from './common.js';
import { inBodyText } from './in-body.js';

/** https://html.spec.whatwg.org/#parsing-main-afterbody */
export function afterBody(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type !== 'endTag' || tag !== Tag.Html) return afterEndTag(b, token, tag, 'body');
  if (b.context !== null) return ignoreEndTag(b, token);
  b.noteEndTag(b.html, token);
  return b.switchTo(Mode.AfterAfterBody);
}

/** The rules that hold after both `</body>` and `</html>`: whatever comes goes into the body. */
export function afterEndTag(b: Builder, token: ModeToken, tag: Tag, ended: 'body' | 'html'): Step {
  if (token.type === 'end') return Step.Done;
  if (token.type === 'text' && consumeWhitespace(b, token, inBodyText)) return Step.Done;
  if (token.type === 'startTag' && tag === Tag.Html) return repeatedHtmlTag(b, token);
  b.errors?.contentAfter(ended);
  return b.reprocessIn(Mode.InBody);
}
