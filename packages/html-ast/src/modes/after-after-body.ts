import type { Builder } from '../builder/builder.js';
import type { ModeToken, Step } from '../builder/mode.js';
import type { Tag } from '../builder/tags.js';
import { afterEndTag } from './after-body.js';

/** https://html.spec.whatwg.org/#the-after-after-body-insertion-mode */
export function afterAfterBody(b: Builder, token: ModeToken, tag: Tag): Step {
  return afterEndTag(b, token, tag, 'html');
}
