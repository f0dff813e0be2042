import { errorCodes as syntaxErrorCodes } from '@x/html-tokenizer';

/** Stable, and listed in docs/errors.md. The standard names only the last. */
const TREE_ERROR_CODES = [
  'missing-doctype',
  'obsolete-doctype',
  'misplaced-doctype',
  'stray-end-tag',
  'unclosed-element',
  'misnested-formatting',
  'misnested-form',
  'nested-form',
  'nested-link',
  'nested-element',
  'misplaced-start-tag',
  'misplaced-text',
  'image-tag',
  'text-in-table',
  'tag-in-table',
  'html-in-foreign-content',
  'wrong-namespace',
  'content-after-body',
  'content-after-html',
  'non-void-html-element-start-tag-with-trailing-solidus',
] as const;

export type TreeErrorCode = (typeof TREE_ERROR_CODES)[number];

/** Every `code` that `onError` can be given: those of tree construction, then the tokenizer's. */
export const errorCodes: readonly string[] = /* @__PURE__ */ allCodes();

function allCodes(): string[] {
  return [...TREE_ERROR_CODES, ...syntaxErrorCodes];
}
