// Partials and AJAX replies have rows or cells without their table, whose tags a page would drop.
import { IN_HEAD } from '@x/html-core/elements';
import { TABLE_PARTS } from '@x/html-core/parsing';
import {
  type EndTagToken,
  type StartTagToken,
  type TokenHandler,
  Tokenizer,
} from '@x/html-tokenizer';

const STEP = 512;

/** Most pages do, and then need no tokenizer. */
const STARTS_AS_PAGE = /^\s*<(?:!doctype|html)[\t\n\r >]/i;

/** The parents of the parts of a table, outermost first. Each also takes the parts of the next. */
const PARENTS = ['table', 'tbody', 'tr'];

/** The context in which a text keeps its rows, or undefined if it is a page or has none. */
export function contextForRows(text: string): string | undefined {
  if (STARTS_AS_PAGE.test(text)) return undefined;
  const survey = new Survey();
  const tokenizer = new Tokenizer(survey, { limits: { maxTokenLength: Number.POSITIVE_INFINITY } });
  for (let at = 0; at < text.length && !survey.isPage; at += STEP) {
    tokenizer.write(text.slice(at, at + STEP));
  }
  if (survey.isPage) return undefined;
  const parent = PARENTS.find((name) => survey.parents.has(name));
  if (parent === undefined) return undefined;
  // A template takes any part that comes first, but then none that would stand around or beside it.
  const first = survey.first ?? '';
  if (TABLE_PARTS.has(first)) {
    return first !== 'col' && parentOf(first) === parent ? 'template' : parent;
  }
  // No context takes both loose rows and a table beside them, and the table is what a browser shows.
  return survey.hasTableBeside ? undefined : parent;
}

function parentOf(part: string): string {
  if (part === 'td' || part === 'th') return 'tr';
  return part === 'tr' ? 'tbody' : 'table';
}

/** Notes the parts of a table that are in no table or template. */
class Survey implements TokenHandler {
  isPage = false;
  hasTableBeside = false;
  /** The first tag that could not be in a head. */
  first: string | undefined;
  /** What the loose parts need around them. */
  readonly parents = new Set<string>();

  private hasTitle = false;
  private isInCell = false;
  /** How many tables and templates are open. */
  private depth = 0;

  onDoctype(): void {
    this.isPage ||= this.parents.size === 0;
  }

  onStartTag({ tagName }: StartTagToken): void {
    if (this.depth === 0) this.note(tagName);
    if (tagName === 'table' || tagName === 'template') this.depth++;
  }

  onEndTag({ tagName }: EndTagToken): void {
    if (this.depth === 0 && TABLE_PARTS.has(tagName)) this.isInCell = false;
    if (this.depth > 0 && (tagName === 'table' || tagName === 'template')) this.depth--;
  }

  private note(name: string): void {
    this.hasTitle ||= name === 'title' && this.first === undefined;
    if (IN_HEAD.has(name)) return;
    this.first ??= name;
    if (TABLE_PARTS.has(name)) {
      this.parents.add(parentOf(name));
      this.isInCell = parentOf(name) === 'tr';
    } else if (this.parents.size === 0) {
      // Old pages have a title, but often no `<html>` or `<body>`, and a stray cell is a slip there.
      this.isPage ||= this.hasTitle || /^(?:html|head|body|table)$/.test(name);
    } else this.hasTableBeside ||= name === 'table' && !this.isInCell;
  }
}
