// What a template's code does to the attributes of a tag, and the edits that this rules out.
import type { Element, Span } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { bindsInBrowser } from '../dialects/client.js';
import { describe } from '../elements.js';
import type { Source } from '../source.js';
import { NOT_FOLLOWED } from '../template/guard.js';
import type { Tag } from './tag-changes.js';

/** `{...props}` */
const SPREAD = /^\{\s*\.\.\./;
/** `{{ block('widget_attributes') }}`, and a variable such as `<?= $extra ?>`, which may hold any. */
const PRINTS_ATTRIBUTES = /attr|^(?:\{[{!]|<[?%])[^"'(]*$/i;
/** `body_class` and `addClass` have the word `class`. */
const BETWEEN_WORDS = /[^A-Za-z\d-]+|(?<=[a-z])(?=[A-Z])/;
/** Other words by which code speaks of an attribute. */
const SYNONYMS = new Map([
  ['classes', 'class'],
  ['styles', 'style'],
  ['language', 'lang'],
]);

/** The attribute of an element that supplies another, or its content, when the template runs. */
export function binderOf({ dialect }: Source, element: Element, key: string): string | undefined {
  if (dialect === null) return undefined;
  const binds = (name: string) => dialect.binds?.(name, element) ?? bindsInBrowser(name);
  return element.attributes.find(({ name }) => binds(name) === key)?.name;
}

export class TagRules {
  private readonly startTag: Span;
  /** The code between the attributes that prints something. */
  private readonly output: string[];

  constructor(
    private readonly source: Source,
    private readonly element: Element,
    tags: readonly Tag[],
  ) {
    this.startTag = { start: element.start, end: element.contentStart };
    this.output = tags
      .flatMap(({ code }) => code.filter(({ kind }) => kind === 'output'))
      .map(({ start, end }) => source.html.slice(start, end));
  }

  /** For any change of the attribute `key`, which is written at `span` or not at all. */
  checkChange(key: string, span: Span | null): void {
    this.checkFollowed();
    if (span !== null) return;
    this.checkUnbound(key);
    const mentions = (code: string) =>
      code
        .split(BETWEEN_WORDS)
        .map(asciiLowerCase)
        .some((word) => word === key || SYNONYMS.get(word) === key);
    if (this.output.some(mentions))
      this.refuse(`the template code in this tag may write ${key} already`);
  }

  checkNewAttribute(): void {
    if (!this.source.dialect?.isSealed?.(this.element)) return;
    this.refuse(`${describe(this.element)} takes no other attributes here`);
  }

  checkUnbound(key: string): void {
    const binder = binderOf(this.source, this.element, key);
    if (binder !== undefined) this.refuse(`${binder} gives this tag its ${key} already`);
  }

  checkValue(key: string, span: Span): void {
    if (this.source.guard.codeIn(span).every(({ kind }) => kind !== 'expression')) return;
    this.refuse(`the value of ${key} is an expression, and the edit would overwrite template code`);
  }

  /** For an edit that has to hold whichever way the template runs. */
  checkUnconditional(key: string, span: Span | null): void {
    const { start, end } = this.startTag;
    this.checkFollowed();
    this.checkUnbound(key);
    const ends = span ? [span.start, span.end] : [end];
    if (ends.every((each) => this.source.guard.isBalanced({ start, end: each }))) return;
    this.refuse(`the template writes ${span ? key : 'this tag'} only under a condition`);
  }

  /** A new list would hide the one that is passed in, or be hidden by it. */
  checkNewList(key: string): void {
    if (!this.source.options.template) return;
    const isSpread = ({ name }: { name: string }) =>
      name === '@attributes' || (name === 'v-bind' && key !== 'class');
    if (this.output.some((code) => SPREAD.test(code)) || this.element.attributes.some(isSpread)) {
      this.refusePassedOn(key);
    }
    this.checkNotPrinted(key);
  }

  /** A browser keeps only the first of two attributes that a server prints. */
  checkNotPrinted(key: string): void {
    if (this.output.some((code) => PRINTS_ATTRIBUTES.test(code))) this.refusePassedOn(key);
  }

  private refusePassedOn(key: string): never {
    this.refuse(
      `the template code in this tag passes attributes on, and ${key} may be one of them`,
    );
  }

  private checkFollowed(): void {
    const code = this.source.guard.codeIn(this.startTag);
    if (code.some(({ kind }) => kind === 'unknown')) this.refuse(NOT_FOLLOWED);
  }

  private refuse(cause: string): never {
    return this.source.refuse(this.element.start, cause);
  }
}
