import type { StartTagToken } from '@x/html-tokenizer';
import { getAttribute } from '../tree/attributes.js';
import type { Builder } from './builder.js';
import { elementFor, insertNode } from './insertion.js';
import { Mode } from './mode.js';
import { resetMode } from './reset-mode.js';
import { flagsOf, Tag } from './tags.js';

/** Opens a template. One that patches is on the stack, but never in the tree. */
export function openTemplate(b: Builder, token: StartTagToken): void {
  const element = elementFor(b, token, 'html');
  const contents = b.createTemplateContents(element);
  element.content = contents;
  const { current } = b.open;
  const name = getAttribute(element, 'for');
  if (!(name && b.patches?.begin(name, contents, current.container)))
    insertNode(b, element, current);

  b.open.push(element, Tag.Template, flagsOf(Tag.Template)).container = contents;
  b.formatting.pushMarker();
  b.framesetOk = false;
  b.templateModes.push(Mode.InTemplate);
  b.mode = Mode.InTemplate;
}

/** What follows the popping of a template. */
export function leaveTemplate(b: Builder): void {
  b.formatting.clearToMarker();
  b.templateModes.pop();
  resetMode(b);
}
