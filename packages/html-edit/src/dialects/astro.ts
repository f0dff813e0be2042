// https://docs.astro.build/en/reference/astro-syntax/
import { hasAttribute } from '@x/html-core/nodes';
import { skip } from '@x/html-core/spans';
import { BRANCHES, CLOSES, CONTENT, type Code, type Dialect, OPENS } from './dialect.js';
import { Island } from './scanning/islands.js';
import { JAVASCRIPT } from './scanning/languages.js';
import {
  endOfText,
  isCapitalized,
  isPreprocessed,
  type Place,
  type Syntax,
  scanMarkup,
  type Tag,
} from './scanning/markup.js';
import type { Scanner } from './scanning/scanner.js';

/** Where an operand is due, `<` begins markup. Elsewhere it compares, or opens a type argument. */
const MARKUP = /(?<=(?:[(,?:[{};&|=>]|\*\/|\breturn|\/\/[^\n]{0,200}\n)\s*)<(?:[A-Za-z>]|!--)/y;
const FRAGMENT = /<\/?>/y;
const LATE_FRONT_MATTER = /\s*---[\s\S]*?\n---/y;
const SPACE = /\s*/y;

export const astro: Dialect = {
  scan: (scanner) => new AstroSyntax(scanner).scan(),
  special: /[{}]/g,
  isComponent: isCapitalized,
  binds: (attribute) => (/^set:(?:html|text)$/.test(attribute) ? CONTENT : undefined),
  governs: /^is:raw$/,
  isPinned: (element) => hasAttribute(element, 'slot'),
};

/** An expression that has markup in it, such as `{items.map((item) => <li>{item}</li>)}`. */
interface Expression {
  first: Code | undefined;
  braces: number;
  island: Island;
}

class AstroSyntax implements Syntax {
  readonly isComponent = isCapitalized;
  private readonly open: Expression[] = [];
  private isLost = false;

  constructor(private readonly scanner: Scanner) {}

  scan(): void {
    scanMarkup(this.scanner.text, this);
    const first = this.open[0]?.first;
    if (first) first.kind = 'unclosed';
  }

  codeAt(at: number, place: Place): number {
    const { scanner } = this;
    const { text } = scanner;
    if (this.isLost) return at;
    if (at === 0 && scanner.match(LATE_FRONT_MATTER, 0)) {
      return scanner.add(0, LATE_FRONT_MATTER.lastIndex, 'statement');
    }
    if (place === 'text' && scanner.match(FRAGMENT, at)) return this.readFragmentTag(at);
    if (place === 'bare' && text[at] === '`') {
      return scanner.add(at, skip(JAVASCRIPT, text, at), 'expression');
    }
    if (text[at] !== '{' || place === 'value' || place === 'raw' || place === 'comment') return at;
    if (place !== 'text') {
      const kind = place === 'bare' ? 'expression' : 'output';
      return scanner.add(at, scanner.afterBrackets(at, JAVASCRIPT), kind);
    }
    this.open.push({ first: undefined, braces: 0, island: new Island() });
    return this.readJavaScript(at);
  }

  afterTag(tag: Tag): number {
    if (this.open.at(-1)?.island.endsWith(tag)) return this.readJavaScript(tag.end);
    const { scanner } = this;
    if (isPreprocessed(scanner.text, tag))
      return scanner.add(tag.end, endOfText(scanner.text, tag), 'statement');
    const isRaw = tag.attributes.includes('is:raw') && !tag.isEmpty;
    return isRaw ? endOfText(scanner.text, tag) : tag.end;
  }

  private readFragmentTag(start: number): number {
    const isEnd = this.scanner.text[start + 1] === '/';
    const end = this.scanner.add(
      start,
      start + (isEnd ? 3 : 2),
      'statement',
      isEnd ? CLOSES : OPENS,
    );
    return this.afterTag({ start, end, name: '<>', isEnd, isEmpty: false, attributes: [] });
  }

  /** Reads on in the innermost expression, up to its end or its next markup. */
  private readJavaScript(from: number): number {
    const { scanner } = this;
    const expression = this.open.at(-1) as Expression;
    const start = skip(SPACE, scanner.text, from);
    const isFirst = expression.first === undefined;
    for (let token = scanner.match(JAVASCRIPT, start); token; ) {
      const { 0: found, index } = token;
      if (found === '{') expression.braces++;
      if (found === '}' && --expression.braces === 0) {
        this.open.pop();
        return scanner.add(
          start,
          index + 1,
          isFirst ? 'output' : 'statement',
          isFirst ? '' : CLOSES,
        );
      }
      if (found === '<' && scanner.match(MARKUP, index)) {
        const end = start + scanner.text.slice(start, index).trimEnd().length;
        scanner.add(start, end, 'statement', isFirst ? OPENS : BRANCHES);
        expression.first ??= scanner.code.at(-1);
        expression.island = new Island();
        return index;
      }
      token = scanner.match(JAVASCRIPT, index + found.length);
    }
    if (expression.first) expression.first.kind = 'unclosed';
    else scanner.add(start, start + 1, 'unclosed');
    // What is left can only be read as markup, so that an edit of it is refused and not missed.
    this.isLost = true;
    this.open.length = 0;
    return start + 1;
  }
}
