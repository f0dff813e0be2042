import type { Document } from '@x/html-core/nodes';
import type { DoctypeToken } from '@x/html-tokenizer';
import type { Builder } from '../builder/builder.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { documentModeOf } from '../builder/quirks.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { attach } from '../tree/attach.js';
import { newDoctype } from '../tree/nodes.js';

/** https://html.spec.whatwg.org/#the-initial-insertion-mode */
export function initial(b: Builder, token: ModeToken): Step {
  if (token.type === 'text' && consumeWhitespace(b, token)) return Step.Done;
  b.errors?.missingDoctype();
  setMode(b, 'quirks');
  return b.reprocessIn(Mode.BeforeHtml);
}

/** A doctype in the initial mode, the only one that takes it. */
export function initialDoctype(b: Builder, token: DoctypeToken): void {
  if (!isCurrentDoctype(token)) b.errors?.obsoleteDoctype();
  b.budget.spendNode();
  attach(b.root, newDoctype(token));
  setMode(b, documentModeOf(token));
  b.mode = Mode.BeforeHtml;
}

function isCurrentDoctype({ name, publicId, systemId }: DoctypeToken): boolean {
  return (
    name === 'html' &&
    publicId === null &&
    (systemId === null || systemId === 'about:legacy-compat')
  );
}

function setMode({ root }: Builder, mode: Document['mode']): void {
  if (root.type === 'document') root.mode = mode;
}
