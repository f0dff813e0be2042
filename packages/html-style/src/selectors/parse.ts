// Parses a selector, accepting what browsers accept. https://drafts.csswg.org/selectors/#grammar
import { asciiLowerCase } from '@x/html-core/ascii';
import {
  isPseudoClass,
  JQUERY_POSITIONS,
  NEVER_ENTERED,
  OLD_PSEUDO_ELEMENTS,
  UNSUPPORTED,
} from './names.js';
import {
  NEVER,
  readFormula,
  readName,
  readQualifier,
  readType,
  skipPseudoElement,
} from './read-simple.js';
import { Scanner } from './scanner.js';
import type { Combinator, ComplexSelector, Part, SelectorErrorClass } from './types.js';

/** Tests call one another once for each combinator and level of nesting, so both are bounded. */
const MAX_DEPTH = 256;

const JQUERY_ADVICE = " (it is jQuery's: select every match, then pick from that list)";

const SCOPE: Part = { type: 'pseudo-class', name: 'scope' };

/** What a selector is inside of. */
interface Context {
  depth: number;
  inHas: boolean;
}

/** The selectors of a list such as `h1, ul > li`. What is not valid throws an `ErrorClass`. */
export function parseSelector(selector: string, ErrorClass: SelectorErrorClass): ComplexSelector[] {
  return new Parser(new Scanner(selector, ErrorClass)).whole(false);
}

/** The same, but each may start with a combinator: `+ dd` is read as `:scope + dd`. */
export function parseRelativeSelector(
  selector: string,
  ErrorClass: SelectorErrorClass,
): ComplexSelector[] {
  return new Parser(new Scanner(selector, ErrorClass)).whole(true);
}

class Parser {
  /** An error about our own limits, which `:is()` must not forgive: a browser would find matches. */
  private refusal: Error | undefined;

  constructor(private readonly scanner: Scanner) {}

  whole(isRelative: boolean): ComplexSelector[] {
    const { scanner } = this;
    scanner.space();
    if (scanner.peek() === '') throw scanner.error('it is empty', 0);
    const context = { depth: 0, inHas: false };
    const selectors = this.list<ComplexSelector>(() =>
      isRelative && this.atCombinator()
        ? [{ combinator: ' ', parts: [SCOPE] }, ...this.relative(context, true)]
        : this.complex(context, true),
    );
    if (scanner.peek() !== '') throw scanner.expected('a combinator or a comma');
    return selectors;
  }

  private list<T>(item: () => T): T[] {
    const items = [item()];
    while (this.scanner.eat(',')) items.push(item());
    return items;
  }

  /** `ul > li a` */
  private complex(context: Context, isOutermost = false): ComplexSelector {
    if (this.atCombinator()) {
      throw this.scanner.error('a combinator needs something before it, such as :scope');
    }
    return this.steps(' ', context, isOutermost);
  }

  /** `> li a` */
  private relative(context: Context, isOutermost = false): ComplexSelector {
    return this.steps(this.combinator() ?? ' ', context, isOutermost);
  }

  private steps(first: Combinator, context: Context, isOutermost: boolean): ComplexSelector {
    const steps: ComplexSelector = [];
    for (let combinator: Combinator | null = first; combinator; combinator = this.combinator()) {
      const depth = context.depth + steps.length + 1;
      if (depth > MAX_DEPTH) throw this.refuse(`it is more than ${MAX_DEPTH} steps long or deep`);
      const start = this.scanner.offset;
      const parts = this.compound({ ...context, depth });
      if (this.pseudoElements(isOutermost)) return [{ combinator, parts: [NEVER] }];
      if (this.scanner.offset === start) throw this.scanner.expected('a selector');
      steps.push({ combinator, parts });
    }
    return steps;
  }

  private atCombinator(): boolean {
    this.scanner.space();
    return /[>+~]/.test(this.scanner.peek());
  }

  private combinator(): Combinator | null {
    const { scanner } = this;
    const hadSpace = scanner.space();
    const symbol = scanner.match(/[>+~]/y)?.[0] as Combinator | undefined;
    scanner.space();
    return symbol ?? (hadSpace && !['', ',', ')'].includes(scanner.peek()) ? ' ' : null);
  }

  private compound(context: Context): Part[] {
    const { scanner } = this;
    const type = readType(scanner);
    const parts: Part[] = type ? [type] : [];
    for (;;) {
      const part = scanner.eat('&') ? SCOPE : (readQualifier(scanner) ?? this.pseudoClass(context));
      if (part === null) return parts;
      parts.push(part);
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

  private pseudoClass(context: Context): Part | null {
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
    const part = isFunction ? this.argumentsOf(name, context) : plainPseudoClass(name);
    if (part === undefined) {
      const written = JSON.stringify(`:${name}${isFunction ? '()' : ''}`);
      const advice = JQUERY_POSITIONS.has(name) ? JQUERY_ADVICE : '';
      throw scanner.error(`there is no pseudo-class ${written}${advice}`, start);
    }
    if (isFunction) scanner.close(')');
    return part;
  }

  private argumentsOf(name: string, context: Context): Part | undefined {
    const { scanner } = this;
    scanner.space();
    switch (name) {
      case 'is':
      case 'where':
        return { type: 'is', selectors: this.list(() => this.forgiving(context)) };
      case 'not':
        return { type: 'not', selectors: this.list(() => this.complex(context)) };
      case 'has':
        if (context.inHas) throw scanner.error(':has() cannot be used inside :has()');
        return {
          type: 'has',
          selectors: this.list(() => this.relative({ ...context, inHas: true })),
        };
      case 'nth-child':
      case 'nth-last-child':
      case 'nth-of-type':
      case 'nth-last-of-type':
        return this.nth(name.includes('last'), name.endsWith('type'), context);
      case 'lang':
        return { type: 'lang', ranges: this.list(() => this.word('a language')) };
      case 'dir':
        return { type: 'dir', value: readName(scanner, 'ltr or rtl') };
      case 'contains':
        if (['', ')'].includes(scanner.peek())) throw scanner.expected('the text to look for');
        return { type: 'contains', value: scanner.string() ?? scanner.bareText() };
      case 'state':
        readName(scanner, 'the name of a state');
        return NEVER;
      case 'host':
      case 'host-context':
        this.complex(context);
        return NEVER;
      default:
        return undefined;
    }
  }

  /** In `:is()` and `:where()`, a selector that is not valid only matches nothing. */
  private forgiving(context: Context): ComplexSelector {
    const { scanner } = this;
    const start = scanner.offset;
    try {
      const selector = this.complex(context);
      if (['', ',', ')'].includes(scanner.peek())) return selector;
    } catch (error) {
      if (!(error instanceof scanner.ErrorClass) || error === this.refusal) throw error;
    }
    scanner.offset = start;
    scanner.skipArgument();
    return [{ combinator: ' ', parts: [NEVER] }];
  }

  private nth(fromEnd: boolean, ofType: boolean, context: Context): Part {
    const formula = readFormula(this.scanner);
    this.scanner.space();
    const hasFilter = !ofType && this.scanner.match(/of(?![\w-])/iy);
    const selectors = hasFilter ? this.list(() => this.complex(context)) : null;
    return { type: 'nth', formula, fromEnd, ofType, selectors };
  }

  private word(what: string): string {
    this.scanner.space();
    const word = this.scanner.string() ?? readName(this.scanner, what);
    this.scanner.space();
    return word;
  }

  private refuse(problem: string, offset?: number): Error {
    this.refusal = this.scanner.error(problem, offset);
    return this.refusal;
  }
}

function plainPseudoClass(name: string): Part | undefined {
  if (isPseudoClass(name)) return { type: 'pseudo-class', name };
  return NEVER_ENTERED.has(name) ? NEVER : undefined;
}
