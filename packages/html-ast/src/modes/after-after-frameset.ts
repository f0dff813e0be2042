import type { Builder } from '../builder/builder.js';
import type { ModeToken, Step } from '../builder/mode.js';
import type { Tag } from '../builder/tags.js';
import { inBodyText } from './in-body.js';
import { inPageOfFrames } from './in-frameset.js';

/** https://html.spec.whatwg.org/#the-after-after-frameset-insertion-mode */
export function afterAfterFrameset(b: Builder, token: ModeToken, tag: Tag): Step {
  return inPageOfFrames(b, token, tag, inBodyText);
}
