import type { Element, Span } from '@x/html-ast';
import type { Scanner } from './scanning/scanner.js';

/**
 * - `output` prints something, and a `statement` does not.
 * - An `expression` is the whole value of an attribute, so that no text can join it.
 * - `unknown` is in a syntax that is not followed.
 * - `unclosed` is an opener whose end was not found, so that nothing after it is certain.
 */
export type CodeKind = 'output' | 'statement' | 'expression' | 'unknown' | 'unclosed';

/** What some code does to the blocks, in order: `(` opens one and `)` closes one. */
export type Steps = string;

export const OPENS: Steps = '(';
export const CLOSES: Steps = ')';
export const BRANCHES: Steps = ')(';

/** A stretch of template code. */
export interface Code extends Span {
  kind: CodeKind;
  steps: Steps;
}

/** As long as `by` stays, so must `needs`, and nothing may be put into `gap`. */
export interface Tie {
  by: Span;
  needs: Span;
  gap?: Span;
  cause: string;
}

/** What `binds` gives for an attribute that supplies the content of its element. */
export const CONTENT = '#content';

/** A template language, as far as edits have to know it. */
export interface Dialect {
  /** Adds the code of the scanner's text, in order. */
  scan(scanner: Scanner): void;
  /** The characters of a text that could begin code, and so are written as references. */
  special: RegExp;
  /** What it reads as code even when that is written with references. */
  unwritable?: RegExp;
  /** Whether a tag with this name is no HTML element, whatever it is called. */
  isComponent?(name: string): boolean;
  /** The attribute that this one supplies when the template runs, as `:rel` does `rel`. */
  binds?(attribute: string, element: Element): string | undefined;
  /** The attributes that the content of their element depends on, as it does on `*ngFor`. */
  governs?: RegExp;
  /** Whether the compiler rejects the usual attributes on an element. */
  isSealed?(element: Element): boolean;
  /** Whether an element works only as a direct child of its parent. */
  isPinned?(element: Element): boolean;
  /** Whether an element is a part of the component's file that the rest cannot do without. */
  isEssential?(element: Element): boolean;
  /** The parts of a template that depend on one another, other than blocks. */
  ties?(text: string, code: readonly Code[]): Tie[];
}
