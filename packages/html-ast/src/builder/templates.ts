import type { Element, Fragment } from '@x/html-core/nodes';
import { attribute, keyword } from '@x/html-core/nodes';
import type { StartTagToken } from '@x/html-tokenizer';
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
  if (!beginsPatch(b, element, contents)) insertNode(b, element, b.open.current);

  b.open.push(element, Tag.Template, flagsOf(Tag.Template)).container = contents;
  b.formatting.pushMarker();
  b.framesetOk = false;
  b.templateModes.push(Mode.InTemplate);
  b.mode = Mode.InTemplate;
}

/** A template that asks for a shadow root is no patch, even though we attach none. */
function beginsPatch(b: Builder, template: Element, contents: Fragment): boolean {
  const name = attribute(template, 'for');
  if (!name || b.patches === null) return false;
  const shadowMode = keyword(template, 'shadowrootmode');
  if (shadowMode === 'open' || shadowMode === 'closed') return false;
  return b.patches.begin(name, contents, b.open.current.container);
}

/** What follows the popping of a template. */
export function leaveTemplate(b: Builder): void {
  b.formatting.clearToMarker();
  b.templateModes.pop();
  resetMode(b);
}
