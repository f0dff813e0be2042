import type { Builder } from '../builder/builder.js';
import { insertText } from '../builder/insertion.js';
import { Mode, type ModeToken, type Step } from '../builder/mode.js';
import { Tag } from '../builder/tags.js';
import { inPageOfFrames } from './in-frameset.js';

/** https://html.spec.whatwg.org/#parsing-main-afterframeset */
export function afterFrameset(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type !== 'endTag' || tag !== Tag.Html) return inPageOfFrames(b, token, tag, insertText);
  b.noteEndTag(b.html, token);
  return b.switchTo(Mode.AfterAfterFrameset);
}
