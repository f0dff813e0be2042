import type { EndTagToken, Span, StartTagToken, TextToken } from '@x/html-tokenizer';

/**
 * "In table text" is not here: a run of text is one token, so it needs no state between tokens.
 * https://html.spec.whatwg.org/#the-insertion-mode
 */
export const enum Mode {
  Initial,
  BeforeHtml,
  BeforeHead,
  InHead,
  InHeadNoscript,
  AfterHead,
  InBody,
  Text,
  InTable,
  InCaption,
  InColumnGroup,
  InTableBody,
  InRow,
  InCell,
  InTemplate,
  AfterBody,
  InFrameset,
  AfterFrameset,
  AfterAfterBody,
  AfterAfterFrameset,
}

/** What an insertion mode says of a token. */
export const enum Step {
  Done,
  /** Process the token again, in the mode that is now current. */
  Reprocess,
}

export interface EndOfInput extends Span {
  type: 'end';
}

/** Comments, instructions and doctypes are handled alike in most modes, so the modes never see them. */
export type ModeToken = StartTagToken | EndTagToken | TextToken | EndOfInput;
