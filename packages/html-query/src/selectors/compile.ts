// Turns a selector into a test, accepting what browsers accept. css-what, the parser behind
// css-select, would let `a >`, `..a` and `#1` through and misread some escapes.
// https://drafts.csswg.org/selectors/#grammar
import { asciiLowerCase } from '../strings.js';
import { after, before, type Combinator } from './combinators.js';
import { contains } from './contains.js';
import { SelectorError } from './error.js';
import { direction, language } from './language.js';
import { pseudoClass, scope, UNSUPPORTED } from './pseudo-classes.js';
import { allOf, always, anyOf, never, not, type Test } from './query.js';
import { Scanner } from './scanner.js';
import { nth } from './siblings.js';
import {
  OLD_PSEUDO_ELEMENTS,
  readFormula,
  readName,
  readQualifier,
  readType,
  skipPseudoElement,
} from './simple.js';

/** Tests call one another once for each combinator and level of nesting, so both are bounded. */
const MAX_DEPTH = 256;

const JQUERY_ONLY = /^(?:first|last|eq|gt|lt|even|odd)$/;

/** What a selector is inside of. */
interface Context {
  depth: number;
  inHas: boolean;
}

/** A compound selector, with the combinator to its left. */
interface Step {
  combinator: Combinator;
  test: Test;
}

export function compile(selector: string): Test {
  return new Compiler(selector).whole();
}

class Compiler {
  private readonly scanner: Scanner;
  /** An error about our own limits, which `:is()` must not forgive: a browser would find matches. */
  private refusal: SelectorError | undefined;

  constructor(selector: string) {
    this.scanner = new Scanner(selector);
  }

  whole(): Test {
    const { scanner } = this;
    scanner.space();
    if (scanner.peek() === '') throw scanner.error('it is empty', 0);
    const test = this.list(() => this.complex({ depth: 0, inHas: false }, true));
    if (scanner.peek() !== '') throw scanner.expected('a combinator or a comma');
    return test;
  }

  private list(item: () => Test): Test {
    const tests = [item()];
    while (this.scanner.eat(',')) tests.push(item());
    return anyOf(tests);
  }

  /** `ul > li a`, which is matched from right to left. */
  private complex(context: Context, isOutermost = false): Test {
    const { scanner } = this;
    scanner.space();
    if (/[>+~]/.test(scanner.peek())) {
      throw scanner.error('a combinator needs something before it, such as :scope');
    }
    const steps = this.steps(' ', context, isOutermost);
    let whole = always;
    for (const [index, { combinator, test }] of steps.entries()) {
      whole = index === 0 ? test : allOf([test, after(whole, combinator)]);
    }
    return whole;
  }

  /** `> li a` in `:has()`, which is matched from left to right. */
  private relative(context: Context): Test {
    const steps = this.steps(this.combinator() ?? ' ', context, false);
    let rest = always;
    for (const { combinator, test } of steps.reverse())
      rest = before(combinator, allOf([test, rest]));
    return rest;
  }

  private steps(first: Combinator, context: Context, isOutermost: boolean): Step[] {
    const steps: Step[] = [];
    for (let combinator: Combinator | null = first; combinator; combinator = this.combinator()) {
      const depth = context.depth + steps.length + 1;
      if (depth > MAX_DEPTH) throw this.refuse(`it is more than ${MAX_DEPTH} steps long or deep`);
      const start = this.scanner.offset;
      const tests = this.compound({ ...context, depth });
      if (this.pseudoElements(isOutermost)) return [{ combinator, test: never }];
      if (this.scanner.offset === start) throw this.scanner.expected('a selector');
      steps.push({ combinator, test: allOf(tests) });
    }
    return steps;
  }

  private combinator(): Combinator | null {
    const { scanner } = this;
    const hadSpace = scanner.space();
    const symbol = scanner.match(/[>+~]/y)?.[0] as Combinator | undefined;
    scanner.space();
    return symbol ?? (hadSpace && !['', ',', ')'].includes(scanner.peek()) ? ' ' : null);
  }

  private compound(context: Context): Test[] {
    const { scanner } = this;
    const type = readType(scanner);
    const tests = type ? [type] : [];
    for (;;) {
      const test = scanner.eat('&') ? scope : (readQualifier(scanner) ?? this.pseudoClass(context));
      if (test === null) return tests;
      tests.push(test);
    }
  }

  /** Passes over the pseudo-elements that may end a selector, and tells whether there were any. */
  private pseudoElements(isAllowed: boolean): boolean {
    const { scanner } = this;
    const start = scanner.offset;
    if (!scanner.eat(':')) return false;
    if (!isAllowed) throw scanner.error('a pseudo-element cannot be used here', start);
    scanner.eat(':');
    do skipPseudoElement(scanner, start);
    while (scanner.eat('::'));
    if (this.combinator() !== null || !['', ','].includes(scanner.peek())) {
      throw scanner.error('nothing can follow a pseudo-element', start);
    }
    return true;
  }

  private pseudoClass(context: Context): Test | null {
    const { scanner } = this;
    const start = scanner.offset;
    if (!scanner.eat(':')) return null;
    const name =
      scanner.peek() === ':'
        ? null
        : asciiLowerCase(readName(scanner, 'the name of a pseudo-class'));
    if (name === null || OLD_PSEUDO_ELEMENTS.has(name)) {
      scanner.offset = start;
      return null;
    }
    if (UNSUPPORTED.has(name)) throw this.refuse(`:${name} is not supported`, start);
    const isFunction = scanner.eat('(');
    const test = isFunction ? this.argumentsOf(name, context) : pseudoClass(name);
    if (test === undefined) {
      const written = JSON.stringify(`:${name}${isFunction ? '()' : ''}`);
      const advice = JQUERY_ONLY.test(name) ? " (it is jQuery's: try :nth-child())" : '';
      throw scanner.error(`there is no pseudo-class ${written}${advice}`, start);
    }
    if (isFunction) scanner.close(')');
    return test;
  }

  private argumentsOf(name: string, context: Context): Test | undefined {
    const { scanner } = this;
    scanner.space();
    switch (name) {
      case 'is':
      case 'where':
        return this.list(() => this.forgiving(context));
      case 'not':
        return not(this.list(() => this.complex(context)));
      case 'has':
        if (context.inHas) throw scanner.error(':has() cannot be used inside :has()');
        return this.list(() => this.relative({ ...context, inHas: true }));
      case 'nth-child':
      case 'nth-last-child':
      case 'nth-of-type':
      case 'nth-last-of-type':
        return this.nth(name.includes('last'), name.endsWith('type'), context);
      case 'lang':
        return this.list(() => language(this.word('a language')));
      case 'dir':
        return direction(readName(scanner, 'ltr or rtl'));
      case 'contains':
        if (['', ')'].includes(scanner.peek())) throw scanner.expected('the text to look for');
        return contains(scanner.string() ?? scanner.bareText());
      case 'state':
        readName(scanner, 'the name of a state');
        return never;
      case 'host':
      case 'host-context':
        this.complex(context);
        return never;
      default:
        return undefined;
    }
  }

  /** In `:is()` and `:where()`, a selector that is not valid only matches nothing. */
  private forgiving(context: Context): Test {
    const { scanner } = this;
    const start = scanner.offset;
    try {
      const test = this.complex(context);
      if (['', ',', ')'].includes(scanner.peek())) return test;
    } catch (error) {
      if (!(error instanceof SelectorError) || error === this.refusal) throw error;
    }
    scanner.offset = start;
    scanner.skipArgument();
    return never;
  }

  private nth(fromEnd: boolean, ofType: boolean, context: Context): Test {
    const formula = readFormula(this.scanner);
    this.scanner.space();
    const hasFilter = !ofType && this.scanner.match(/of(?![\w-])/iy);
    const filter = hasFilter ? this.list(() => this.complex(context)) : always;
    return nth(formula, { fromEnd, ofType, filter });
  }

  private word(what: string): string {
    this.scanner.space();
    const word = this.scanner.string() ?? readName(this.scanner, what);
    this.scanner.space();
    return word;
  }

  private refuse(problem: string, offset?: number): SelectorError {
    this.refusal = this.scanner.error(problem, offset);
    return this.refusal;
  }
}
