import { Selectors, type Subject } from './selectors/compile.js';
import type { DocumentHandlers, ElementHandlers } from './types.js';

/** One call of `on`. */
export interface Rule extends Subject {
  handlers: ElementHandlers;
  /** Rules are applied in the order in which they were added. */
  order: number;
}

/** All that has been registered. A page keeps the rules that there were when it began. */
export class Rules {
  constructor(
    readonly selectors: Selectors = new Selectors(),
    readonly ofElements: readonly Rule[] = [],
    readonly ofDocument: readonly DocumentHandlers[] = [],
  ) {}

  withElement(selector: string, handlers: ElementHandlers): Rules {
    checkHandlers(handlers, ['element', 'text', 'comments']);
    const selectors = this.selectors.copy();
    const rule = { ...selectors.compile(selector), handlers, order: this.ofElements.length };
    return new Rules(selectors, [...this.ofElements, rule], this.ofDocument);
  }

  withDocument(handlers: DocumentHandlers): Rules {
    checkHandlers(handlers, ['doctype', 'text', 'comments', 'end']);
    return new Rules(this.selectors, this.ofElements, [...this.ofDocument, handlers]);
  }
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
