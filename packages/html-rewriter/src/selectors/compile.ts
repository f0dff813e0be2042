// Selectors are matched from left to right, as the page goes by. What stands to the left of a
// combinator becomes a fact, which each element is tested for once and then passes on.
import { checkString } from '@x/html-core/guards';
import { hasAttribute } from '@x/html-core/nodes';
import { isCustomName } from '@x/html-core/shadow';
import type {
  Combinator,
  ComplexSelector,
  NthSelector,
  Part,
  PseudoClassName,
} from '@x/html-style/selectors';
import {
  declaredLanguage,
  describeFault,
  fitsFormula,
  languageTest,
  parseSelector,
  simpleTest,
} from '@x/html-style/selectors';
import { type Position, union } from './position.js';
import { EQUIVALENTS } from './states.js';

export interface Page {
  readonly quirks: boolean;
}

type Test = (at: Position, page: Page) => boolean;

/** A compiled selector. */
export interface Subject {
  test: Test;
  /** The elements that it names, such as `tr` in `tbody > tr`. */
  names: string[];
}

class BadSelector extends TypeError {
  constructor(problem: string, selector: string, offset: number) {
    super(describeFault(problem, selector, offset));
  }
}

const parentOf = (at: Position) => at.parent as Position;

const AFTER: Record<Combinator, (fact: number) => Test> = {
  ' ': (fact) => (at) => parentOf(at).factsAbove.has(fact),
  '>': (fact) => (at) => parentOf(at).facts.has(fact),
  '+': (fact) => (at) => parentOf(at).factsOfLastChild.has(fact),
  '~': (fact) => (at) => parentOf(at).factsOfChildren.has(fact),
};

/** The selectors of one rewriter, and what has to be kept track of for them. */
export class Selectors {
  /** Whether any could tell one character outside ASCII from another. */
  readsNonAscii = false;
  private facts: Test[] = [];
  private filters: Test[] = [];
  private countsTypes = false;
  private readsLanguage = false;
  /** The selector being compiled. */
  private source = '';

  copy(): Selectors {
    const lists = { facts: [...this.facts], filters: [...this.filters] };
    return Object.assign(new Selectors(), this, lists);
  }

  compile(selector: string): Subject {
    checkString(selector, 'selector');
    this.source = selector;
    this.readsNonAscii ||= /[^\0-[\]-~]/.test(selector);
    const list = parseSelector(selector, BadSelector);
    return { test: this.list(list), names: list.flatMap(namesIn) };
  }

  /** Prepares a new element for the tests. */
  enter(at: Position, page: Page): void {
    if (this.readsLanguage) at.language = declaredLanguage(at.tag) ?? at.language;
    const { facts } = this;
    let found: Set<number> | undefined;
    for (let fact = 0; fact < facts.length; fact++) {
      if ((facts[fact] as Test)(at, page)) found = (found ?? new Set<number>()).add(fact);
    }
    if (found) at.facts = found;
    at.factsAbove = union(parentOf(at).factsAbove, at.facts);
  }

  /** After the tests, makes it an earlier sibling of what comes next. */
  pass(at: Position, page: Page): void {
    const parent = parentOf(at);
    if (this.filters.length > 0) {
      const { counts } = parent;
      parent.counts = this.filters.map((test, i) => (counts?.[i] ?? 0) + Number(test(at, page)));
    }
    if (this.countsTypes) {
      parent.countsByType ??= new Map();
      parent.countsByType.set(typeOf(at), positionInType(at));
    }
    parent.factsOfLastChild = at.facts;
    parent.factsOfChildren = union(parent.factsOfChildren, at.facts);
  }

  private list(selectors: ComplexSelector[]): Test {
    const tests = selectors.map((steps) => this.complex(steps));
    if (tests.length === 1) return tests[0] as Test;
    return (at, page) => tests.some((test) => test(at, page));
  }

  private complex(steps: ComplexSelector): Test {
    let whole: Test | null = null;
    for (const { combinator, parts } of steps) {
      const tests = parts.map((part) => this.part(part));
      if (whole !== null) tests.push(AFTER[combinator](this.facts.push(whole) - 1));
      whole = allOf(tests);
    }
    return whole as Test;
  }

  private part(part: Part): Test {
    switch (part.type) {
      case 'pseudo-class':
        return this.pseudoClass(part.name);
      case 'is':
        return this.list(part.selectors);
      case 'not': {
        const test = this.list(part.selectors);
        return (at, page) => !test(at, page);
      }
      case 'nth':
        return this.nth(part);
      case 'lang': {
        this.readsLanguage = true;
        const fits = languageTest(part.ranges);
        return (at) => fits(at.language);
      }
      case 'has':
      case 'dir':
      case 'contains':
        throw this.refusal(part.type);
      default: {
        const test = simpleTest(part);
        return (at, page) => test(at.tag, page);
      }
    }
  }

  private pseudoClass(name: PseudoClassName): Test {
    if (name === 'root') return (at) => parentOf(at).parent === null;
    if (name === 'defined') {
      return ({ tag }) =>
        tag.namespace !== 'html' || !(isCustomName(tag.tagName) || hasAttribute(tag, 'is'));
    }
    const equivalent = EQUIVALENTS[name];
    if (equivalent === undefined) throw this.refusal(name);
    return this.list(parseSelector(equivalent, BadSelector));
  }

  private nth({ formula, fromEnd, ofType, selectors }: NthSelector): Test {
    if (fromEnd) throw this.refusal(ofType ? 'nth-last-of-type' : 'nth-last-child');
    if (ofType) {
      this.countsTypes = true;
      return (at) => fitsFormula(positionInType(at), formula);
    }
    const filter = selectors ? this.list(selectors) : allOf([]);
    const index = this.filters.push(filter) - 1;
    return (at, page) =>
      filter(at, page) && fitsFormula((parentOf(at).counts?.[index] ?? 0) + 1, formula);
  }

  private refusal(name: string): Error {
    const offset = Math.max(this.source.toLowerCase().indexOf(`:${name}`), 0);
    const problem = `:${name} cannot be decided at a start tag, so it needs a tree and @x/html-query`;
    return new BadSelector(problem, this.source, offset);
  }
}

function allOf(tests: Test[]): Test {
  if (tests.length === 1) return tests[0] as Test;
  return (at, page) => {
    for (const test of tests) if (!test(at, page)) return false;
    return true;
  };
}

function namesIn(steps: ComplexSelector): string[] {
  return (steps.at(-1)?.parts ?? []).flatMap((part) => {
    if (part.type === 'is') return part.selectors.flatMap(namesIn);
    if (part.type === 'pseudo-class' && part.name === 'root') return ['html'];
    return part.type === 'tag' ? [part.name.toLowerCase()] : [];
  });
}

function typeOf({ tag }: Position): string {
  return tag.namespace === 'html' ? tag.tagName : `${tag.namespace} ${tag.tagName}`;
}

function positionInType(at: Position): number {
  return (parentOf(at).countsByType?.get(typeOf(at)) ?? 0) + 1;
}
