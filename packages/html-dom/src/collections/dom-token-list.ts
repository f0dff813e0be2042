import { splitOnWhitespace } from '@x/html-core/ascii';
import { attribute } from '@x/html-core/nodes';
import { domError } from '../algorithms/arguments.js';
import { read, write } from '../algorithms/attributes.js';
import { type ElementView, partOf } from '../view/view.js';
import { IterableIndexed, live, SOURCE, type Source } from './indexed.js';

/** The words of an attribute, each once. */
class Tokens implements Source<string> {
  private text: string | null = null;
  private parsed: readonly string[] = [];

  constructor(
    readonly element: ElementView,
    readonly name: string,
  ) {}

  get all(): readonly string[] {
    const text = attribute(this.element._node, this.name);
    if (text !== this.text) {
      this.text = text;
      this.parsed = [...new Set(splitOnWhitespace(read(this.element, this.name) ?? ''))];
    }
    return this.parsed;
  }

  /** https://dom.spec.whatwg.org/#concept-dtl-update */
  set all(tokens: readonly string[]) {
    if (tokens.length === 0 && read(this.element, this.name) === null) return;
    write(this.element, this.name, [...new Set(tokens)].join(' '));
  }

  get length(): number {
    return this.all.length;
  }

  at(index: number): string | undefined {
    return this.all[index];
  }
}

/** https://dom.spec.whatwg.org/#interface-domtokenlist */
export class DOMTokenList extends IterableIndexed<string> {
  declare readonly [SOURCE]: Tokens;

  get value(): string {
    return read(this[SOURCE].element, this[SOURCE].name) ?? '';
  }

  set value(value: string) {
    write(this[SOURCE].element, this[SOURCE].name, `${value}`);
  }

  contains(token: string): boolean {
    return this[SOURCE].all.includes(`${token}`);
  }

  add(...tokens: string[]): void {
    this[SOURCE].all = this[SOURCE].all.concat(tokens.map(checkToken));
  }

  remove(...tokens: string[]): void {
    const removed = new Set(tokens.map(checkToken));
    this[SOURCE].all = this[SOURCE].all.filter((token) => !removed.has(token));
  }

  toggle(token: string, force?: boolean): boolean {
    const isThere = this.contains(checkToken(token));
    const isWanted = force === undefined ? !isThere : Boolean(force);
    if (isWanted && !isThere) this.add(token);
    if (isThere && !isWanted) this.remove(token);
    return isWanted;
  }

  replace(token: string, replacement: string): boolean {
    // An empty one is reported first, whichever it is.
    if (`${replacement}` === '') checkToken('');
    const [old, fresh] = [checkToken(token), checkToken(replacement)];
    if (!this.contains(old)) return false;
    this[SOURCE].all = this[SOURCE].all.map((each) => (each === old ? fresh : each));
    return true;
  }

  override toString(): string {
    return this.value;
  }
}

export function tokenListOf(element: ElementView, name: string): DOMTokenList {
  return partOf(element, `tokens of ${name}`, () =>
    live(new DOMTokenList(new Tokens(element, name))),
  );
}

function checkToken(given: unknown): string {
  const token = `${given}`;
  if (token === '') throw domError('Syntax', 'A token cannot be empty.');
  if (splitOnWhitespace(token)[0] === token) return token;
  throw domError('InvalidCharacter', `The token ${JSON.stringify(token)} has whitespace in it.`);
}
