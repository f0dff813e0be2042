import { Selectors, type Subject } from './selectors/compile.js';
import type { DocumentHandlers, ElementHandlers } from './types.js';

/** One call of `on`. */
export interface Rule extends Subject {
  handlers: ElementHandlers;
  /** Rules are applied in the order in which they were added. */
  order: number;
}

/** All that has been registered. */
export class Rules {
  constructor(
    readonly selectors: Selectors = new Selectors(),
    readonly ofElements: Rule[] = [],
    readonly ofDocument: DocumentHandlers[] = [],
  ) {}

  copy(): Rules {
    return new Rules(this.selectors.copy(), [...this.ofElements], [...this.ofDocument]);
  }

  addForElements(selector: string, handlers: ElementHandlers): void {
    checkHandlers(handlers, ['element', 'text', 'comments']);
    const { test, names } = this.selectors.compile(selector);
    this.ofElements.push({ test, names, handlers, order: this.ofElements.length });
  }

  addForDocument(handlers: DocumentHandlers): void {
    checkHandlers(handlers, ['doctype', 'text', 'comments', 'end']);
    this.ofDocument.push(handlers);
  }
}

/** Two lists of rules as one, in the order in which they were added. */
export function joinRules(first: readonly Rule[], second: readonly Rule[]): readonly Rule[] {
  if (first.length === 0) return second;
  return [...new Set([...first, ...second])].sort((a, b) => a.order - b.order);
}

function checkHandlers<Handlers>(handlers: Handlers, names: (keyof Handlers & string)[]): void {
  if (typeof handlers !== 'object' || handlers === null) {
    throw new TypeError(`Pass the handlers as an object, with any of ${names.join(', ')}.`);
  }
  for (const name of names) {
    if (handlers[name] !== undefined && typeof handlers[name] !== 'function') {
      throw new TypeError(`The ${name} handler must be a function.`);
    }
  }
}
