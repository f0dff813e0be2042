// https://learn.microsoft.com/aspnet/core/mvc/views/razor
import { skip } from '@x/html-core/spans';
import { BRANCHES, CLOSES, type Code, type Dialect, OPENS } from './dialect.js';
import {
  endOfExpression,
  endOfStatement,
  endOfWholeBlock,
  NEXT_CLAUSE,
} from './scanning/c-sharp.js';
import { Island } from './scanning/islands.js';
import { isPascalCase, type Place, type Syntax, scanMarkup, type Tag } from './scanning/markup.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';

const IN_EMAIL = /(?<=[\p{L}\d])@[\p{L}\d]/uy;
const DIRECTIVE =
  /(?<=^[\t ]*)@(?:addTagHelper|attribute|implements|inherits|inject|layout|model|namespace|page|preservewhitespace|removeTagHelper|rendermode|tagHelperPrefix|typeparam|using(?!\s*\())(?:[\t ][^\n\r]*|$)/my;
const BLOCK =
  /@(?:\{|(?:if|for|foreach|while|switch|lock|using|await\s+foreach)\s*\(|(?:do|try|code|functions)\s*\{|helper\s)/y;
const SECTION = /@section\s+\w+\s*\{/y;
/** Blazor's `@onclick="Save"`. */
const DIRECTIVE_ATTRIBUTE = /(?<=\s)@[\w:-]+\s*=/y;
const DIRECTIVE_VALUE: Record<string, RegExp> = {
  '"': /(?:[^"(]|\((?:[^()\n]|\([^()\n]*\))*\)|\()*/y,
  "'": /[^']*/y,
};
const COMMENT_END = /\*@/g;
const MARKUP = /<(?:[A-Za-z]|!--)/y;
const TEXT_TAG = /<(\/?)text>/y;
const SPACE = /\s*/y;
const ROUTE = /^asp-(?:action|area|controller|page|route)/;

export const razor: Dialect = {
  scan: (scanner) => new RazorSyntax(scanner).scan(),
  special: /(?<![\p{L}\d])@|@(?![\p{L}\d])|[{}]/gu,
  isComponent: isPascalCase,
  governs: /^context$/,
  // It may name a parameter of its parent, as `<Columns>` does in a grid.
  isPinned: ({ tagName, parent }) =>
    isPascalCase(tagName) && parent?.type === 'element' && isPascalCase(parent.tagName),
  binds(attribute, { tagName }) {
    if (ROUTE.test(attribute)) return tagName === 'form' ? 'action' : 'href';
    return attribute === '@bind' ? 'value' : /^@bind-([^:]+)/.exec(attribute)?.[1];
  },
};

/** A block of C#, with the markup in it that is being read, or the body of a `@section`. */
interface Block {
  first: number;
  braces: number;
  markup: Island | 'line' | 'section';
}

class RazorSyntax implements Syntax {
  readonly isComponent = isPascalCase;
  private readonly open: Block[] = [];

  constructor(private readonly scanner: Scanner) {}

  scan(): void {
    const { text, code } = this.scanner;
    scanMarkup(text, this);
    const [unclosed] = this.open;
    if (unclosed) (code[unclosed.first] as Code).kind = 'unclosed';
  }

  codeAt(at: number, place: Place): number {
    const { scanner } = this;
    const character = scanner.text[at];
    if (character === '@') return this.readTransition(at, place);
    const block = this.open.at(-1);
    if (block === undefined || place !== 'text') return at;
    if (block.markup === 'line') return character === '\n' ? this.readBlock(at) : at;
    if (block.markup === 'section') {
      if (character === '{') block.braces++;
      if (character !== '}' || --block.braces > 0) return at;
      this.open.pop();
      return scanner.add(at, at + 1, 'statement', CLOSES);
    }
    const [tag, isEnd] = scanner.match(TEXT_TAG, at) ?? [];
    if (tag === undefined) return at;
    const end = scanner.add(at, at + tag.length, 'statement', isEnd ? CLOSES : OPENS);
    return this.afterTag({ end, name: 'text', isEnd: isEnd === '/', isEmpty: false });
  }

  valueAt(at: number, attribute: string, quote: string): number {
    const { scanner } = this;
    const value = attribute.startsWith('@') ? DIRECTIVE_VALUE[quote] : undefined;
    return value ? scanner.add(at, skip(value, scanner.text, at), 'expression') : at;
  }

  afterTag(tag: Omit<Tag, 'start' | 'attributes'> & Partial<Tag>): number {
    // A parameter of a component is either text or C#, never both.
    if (isPascalCase(tag.name)) {
      const { code } = this.scanner;
      for (
        let index = code.length - 1;
        (code[index]?.start ?? -1) > (tag.start ?? tag.end);
        index--
      ) {
        const each = code[index] as Code;
        if (each.kind === 'output') each.kind = 'expression';
      }
    }
    const markup = this.open.at(-1)?.markup;
    return markup instanceof Island && markup.endsWith(tag) ? this.readBlock(tag.end) : tag.end;
  }

  private readTransition(at: number, place: Place): number {
    const { scanner } = this;
    const { text, code } = scanner;
    if (scanner.match(IN_EMAIL, at) && code.at(-1)?.end !== at) return at;
    if (place === 'tag' && scanner.match(DIRECTIVE_ATTRIBUTE, at)) return at;
    if (text[at + 1] === '@') return scanner.add(at, at + 2, 'output');
    if (text[at + 1] === '*')
      return scanner.add(at, scanner.after(COMMENT_END, at + 2), 'statement');
    if (scanner.match(DIRECTIVE, at)) return scanner.add(at, DIRECTIVE.lastIndex, 'statement');
    if (scanner.match(SECTION, at)) {
      this.open.push({ first: code.length, braces: 1, markup: 'section' });
      return scanner.add(at, SECTION.lastIndex, 'statement', OPENS);
    }
    if (!scanner.match(BLOCK, at)) return scanner.add(at, endOfExpression(scanner, at), 'output');
    if (place !== 'text') return scanner.add(at, endOfWholeBlock(scanner, at), 'output');
    this.open.push({ first: code.length, braces: 0, markup: 'line' });
    return this.readBlock(at);
  }

  /** Reads on in the innermost block of C#, up to its end or its next markup. */
  private readBlock(from: number): number {
    const { scanner } = this;
    const { text } = scanner;
    const block = this.open.at(-1) as Block;
    for (let at = skip(SPACE, text, from); at < text.length; at = skip(SPACE, text, at)) {
      if (scanner.match(MARKUP, at)) {
        block.markup = new Island();
        return at;
      }
      if (text.startsWith('@:', at)) {
        block.markup = 'line';
        return scanner.add(at, at + 2, 'statement');
      }
      const isExpression = text[at] === '@' && text[at + 1] !== '*' && !scanner.match(BLOCK, at);
      const afterExpression = isExpression ? endOfExpression(scanner, at) : at;
      if (afterExpression > at) {
        at = scanner.add(at, afterExpression, 'output');
        continue;
      }
      const end = endOfStatement(scanner, at);
      if (end === NOT_FOUND) {
        block.markup = 'section';
        block.braces = Number.POSITIVE_INFINITY;
        return scanner.add(at, end, 'unclosed');
      }
      const last = /^(?:\/[/*]|#)/.test(text.slice(at, at + 2)) ? '' : text[end - 1];
      const steps = last === '{' ? OPENS : last === '}' ? CLOSES : last === ':' ? BRANCHES : '';
      if (last === '{') block.braces++;
      if (last === '}') block.braces--;
      at = scanner.add(at, end, 'statement', steps);
      if (
        block.braces === 0 &&
        (last === ';' || (last === '}' && !scanner.match(NEXT_CLAUSE, at)))
      ) {
        this.open.pop();
        return at;
      }
    }
    return text.length;
  }
}
