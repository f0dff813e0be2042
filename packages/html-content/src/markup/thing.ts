import type { Element } from '@x/html-ast';
import { isKindOf, termOf } from './schema-types.js';

/** A text that is only worked out when it is asked for. Most of them never are. */
export class Literal {
  /** The element that states it, unless it comes from JSON-LD. */
  readonly element: Element | null;
  private readonly read: () => string;
  private known: string | undefined;

  constructor(read: () => string, element: Element | null = null) {
    this.read = read;
    this.element = element;
  }

  get text(): string {
    this.known ??= this.read();
    return this.known;
  }
}

/** Real things have one to three. */
const MAX_TYPES = 16;

/**
 * Something that markup describes, such as an article, a person or an offer. It is the same whether
 * JSON-LD or microdata describes it. Things can refer to each other in a circle.
 */
export class Thing {
  /** The element with its `itemscope`, unless it comes from JSON-LD. */
  readonly element: Element | null;
  /** Its `@id` or `itemid`, as written. */
  readonly id: string | null;
  /** In lower case and without their vocabulary: `newsarticle`. */
  readonly types: string[] = [];
  private readonly properties = new Map<string, Set<Literal | Thing>>();
  /** Any number of things may refer to this one, and ask for its name. */
  private ownTexts: Map<string, string> | undefined;

  constructor(id: string | null = null, element: Element | null = null) {
    this.id = id;
    this.element = element;
  }

  addType(type: string): void {
    const term = termOf(type);
    if (this.types.length < MAX_TYPES && !this.types.includes(term)) this.types.push(term);
  }

  add(property: string, value: Literal | Thing): void {
    const term = termOf(property);
    this.ownTexts = undefined;
    if (!this.properties.get(term)?.add(value)) this.properties.set(term, new Set([value]));
  }

  /** Whether it has one of these types of schema.org, or a subtype. */
  is(...types: string[]): boolean {
    return this.types.some((term) => types.some((type) => isKindOf(term, type)));
  }

  /** In the page's order. The letter case of a property does not matter. */
  values(property: string): (Literal | Thing)[] {
    return [...this.valuesOf(property)];
  }

  /** The values that are things. */
  things(property: string): Thing[] {
    return this.values(property).filter((value) => value instanceof Thing);
  }

  /** The values as text on one line, but for empty ones. A thing is given by its `inner` property. */
  texts(property: string, inner = 'name'): string[] {
    return this.values(property).flatMap((value) => Thing.textOf(value, inner) ?? []);
  }

  /** The first of `texts`. */
  text(property: string, inner = 'name'): string | undefined {
    for (const value of this.valuesOf(property)) {
      const text = Thing.textOf(value, inner);
      if (text) return text;
    }
    return undefined;
  }

  private valuesOf(property: string): Iterable<Literal | Thing> {
    return this.properties.get(property.toLowerCase()) ?? [];
  }

  private static textOf(value: Literal | Thing, inner: string): string | undefined {
    return (value instanceof Literal ? value.text : value.ownText(inner)) || undefined;
  }

  private ownText(property: string): string {
    this.ownTexts ??= new Map();
    let text = this.ownTexts.get(property);
    if (text === undefined) {
      const literals = this.values(property).filter((value) => value instanceof Literal);
      text = literals.find((literal) => literal.text !== '')?.text ?? '';
      this.ownTexts.set(property, text);
    }
    return text;
  }
}
