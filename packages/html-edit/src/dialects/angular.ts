// https://angular.dev/guide/templates
import { skip } from '@x/html-core/spans';
import { CLOSES, CONTENT, type Code, type Dialect, OPENS, type Tie } from './dialect.js';
import { ANY_LANGUAGE } from './scanning/languages.js';
import { endOfValue, type Place, type Syntax, scanMarkup } from './scanning/markup.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';

const BINDING = /^(?:[[(*#]|(?:bind|bindon|on|let|ref)-)/;
const BOUND_NAME = /^(?:\[\(?|bind-)(attr\.)?([^\])]+)/;
const SUPPLIED_BY = new Map([
  ['routerlink', 'href'],
  ['ngsrc', 'src'],
  ['innerhtml', CONTENT],
  ['innertext', CONTENT],
  ['textcontent', CONTENT],
]);
const INTERPOLATION_END = /"[^"\n]*"|'[^'\n]*'|(\}\})/g;
const BLOCK =
  /@(?:if|else(?:\s+if)?|for|empty|switch|case|default|defer|placeholder|loading|error)\s*(?=[({])/y;
const BLOCK_BODY = /\s*\{/y;
const LET = /@let\s/y;
const LET_END = /"[^"]*"|'[^']*'|`[^`]*`|(;)/g;
/** `{count, plural, =0 {none} other {some}}` */
const MESSAGE = /\{[^{},<]+,\s*\w+\s*,/y;
const MESSAGE_CASE = /[^\s{}][^{}<]{0,99}\{/y;
const REFERENCE = /(?<=\s)#([A-Za-z_$][\w$]*)(?=[\s/>=])/g;
const IDENTIFIER = /(?<![\w$.'"])[A-Za-z_$][\w$]*/g;

export const angular: Dialect = {
  scan: (scanner) => scanMarkup(scanner.text, new AngularSyntax(scanner)),
  special: /[{}@]/g,
  unwritable: /\{\{/,
  binds(attribute) {
    const [, isAttribute, bound] = BOUND_NAME.exec(attribute) ?? [];
    // A bound `class` or `style` is merged with the written one.
    if (!isAttribute && (bound === 'class' || bound === 'style')) return undefined;
    return SUPPLIED_BY.get(bound ?? attribute) ?? bound;
  },
  governs: /^(?:\*|let-|\[ng(?:if|for|switch)|ngnonbindable$|\[?form(?:group|array))/,
  ties: referenceTies,
};

class AngularSyntax implements Syntax {
  /** The braces that are open: true for a message, between whose cases there is no markup. */
  private readonly braces: boolean[] = [];

  constructor(private readonly scanner: Scanner) {}

  valueAt(at: number, attribute: string, quote: string): number {
    if (!BINDING.test(attribute)) return at;
    return this.scanner.add(at, endOfValue(this.scanner.text, at, quote), 'expression');
  }

  codeAt(at: number, place: Place): number {
    const { scanner, braces } = this;
    const { text } = scanner;
    if (place === 'raw' || place === 'comment' || place === 'tag') return at;
    if (place === 'text' && braces.at(-1) && scanner.match(MESSAGE_CASE, at)) {
      return this.open(at, MESSAGE_CASE.lastIndex, false);
    }
    if (text.startsWith('{{', at)) {
      const end = scanner.after(INTERPOLATION_END, at + 2);
      return end === NOT_FOUND ? at : scanner.add(at, end, 'output');
    }
    if (place !== 'text') return at;
    if (text[at] === '}' && braces.pop() !== undefined) {
      return scanner.add(at, at + 1, 'statement', CLOSES);
    }
    if (scanner.match(MESSAGE, at)) return this.open(at, MESSAGE.lastIndex, true);
    if (scanner.match(LET, at)) return scanner.add(at, scanner.after(LET_END, at), 'statement');
    let end = skip(BLOCK, text, at);
    if (end === at) return at;
    if (text[end] === '(') end = scanner.afterBrackets(end, ANY_LANGUAGE);
    if (end !== NOT_FOUND && scanner.match(BLOCK_BODY, end)) {
      return this.open(at, BLOCK_BODY.lastIndex, false);
    }
    return scanner.add(at, end, 'statement');
  }

  private open(start: number, end: number, isMessage: boolean): number {
    this.braces.push(isMessage);
    return this.scanner.add(start, end, 'statement', OPENS);
  }
}

/** `*ngIf="a; else other"` needs the element that is marked `#other`. */
function referenceTies(text: string, code: readonly Code[]): Tie[] {
  const references = new Map(
    Array.from(text.matchAll(REFERENCE), ({ 0: written, index }) => [
      written.slice(1),
      { start: index, end: index + written.length },
    ]),
  );
  return code.flatMap((by) =>
    (text.slice(by.start, by.end).match(IDENTIFIER) ?? []).flatMap((name) => {
      const needs = references.get(name);
      return needs ? { by, needs, cause: `other code still uses #${name}` } : [];
    }),
  );
}
