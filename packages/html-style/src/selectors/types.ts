// A parsed selector. https://drafts.csswg.org/selectors/#structure
import type { PseudoClassName } from './names.js';

export type Combinator = ' ' | '>' | '+' | '~';

/** `ul > li a`. The first step's combinator only counts in a relative selector. */
export type ComplexSelector = Step[];

/** A compound selector, with the combinator to its left. `*` has no parts. */
export interface Step {
  combinator: Combinator;
  parts: Part[];
}

export type Part = SimpleSelector | PseudoClass;

/** What a start tag alone decides. `never` is valid but matches no element, such as `:hover`. */
export type SimpleSelector =
  { type: 'tag' | 'id' | 'class'; name: string } | AttributeSelector | { type: 'never' };

/** `[name="value" i]` */
export interface AttributeSelector {
  type: 'attribute';
  name: string;
  /** Written `[*|name]`. */
  anyNamespace: boolean;
  operator: '' | '=' | '~=' | '|=' | '^=' | '$=' | '*=';
  value: string;
  /** Null leaves it to HTML, which ignores case in the values of `type`, `rel` and some others. */
  ignoreCase: boolean | null;
}

/** `:where()` is given as `is`, and `&` as `:scope`. The selectors of `has` are relative. */
export type PseudoClass =
  | { type: 'pseudo-class'; name: PseudoClassName }
  | { type: 'is' | 'not' | 'has'; selectors: ComplexSelector[] }
  | NthSelector
  | { type: 'lang'; ranges: string[] }
  | { type: 'dir' | 'contains'; value: string };

/** `:nth-child(2n + 1 of .a)` and its kin. */
export interface NthSelector {
  type: 'nth';
  formula: Formula;
  fromEnd: boolean;
  ofType: boolean;
  /** What follows `of`. */
  selectors: ComplexSelector[] | null;
}

/** The positions `step * n + offset`, for every whole n from 0. */
export interface Formula {
  step: number;
  offset: number;
}

/** The class of the errors to throw, which belongs to the package that parses. */
export type SelectorErrorClass = new (problem: string, selector: string, offset: number) => Error;
