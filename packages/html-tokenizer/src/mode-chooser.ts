import { asciiLowerCase } from './characters.js';
import type { StartTagToken, TextMode } from './types.js';

const words = (list: string): Set<string> => new Set(list.split(' '));

/** https://html.spec.whatwg.org/#parsing-main-inforeign */
const LEAVES_FOREIGN_CONTENT = /* @__PURE__ */ words(
  'b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li ' +
    'listing menu meta nobr ol p pre ruby s small span strong strike sub sup table tt u ul var',
);
const VOID = /* @__PURE__ */ words(
  'area base br col embed hr img input link meta source track wbr',
);
const HOLDS_HTML = {
  svg: /* @__PURE__ */ words('foreignobject desc title'),
  math: /* @__PURE__ */ words('mi mo mn ms mtext'),
};

/** An open element that changes the language of what is inside it. */
interface Region {
  tagName: string;
  language: 'html' | 'svg' | 'math';
  /** How many HTML elements are open directly in it. */
  htmlDepth: number;
}

/**
 * Chooses how to read the text after a start tag when no tree builder does. `<title>` begins raw
 * text in HTML but not in SVG, so it follows the nesting of the two languages, and of MathML.
 */
export class ModeChooser {
  private readonly regions: Region[] = [];
  /** How many regions of each tag name are open, so that a stray end tag costs no search. */
  private open: Map<string, number> | null = null;

  inForeignContent(): boolean {
    return this.regions.at(-1)?.htmlDepth === 0;
  }

  startTag(token: StartTagToken): TextMode {
    const { tagName } = token;
    if (this.regions.length > 0 && this.foreignStartTag(token)) return 'data';
    switch (tagName) {
      case 'title':
      case 'textarea':
        return 'rcdata';
      case 'style':
      case 'xmp':
      case 'iframe':
      case 'noembed':
      case 'noframes':
        return 'rawtext';
      case 'script':
        return 'script';
      case 'plaintext':
        return 'plaintext';
      case 'svg':
      case 'math':
        if (!token.selfClosing) this.enter(tagName, tagName);
        return 'data';
      default:
        return 'data';
    }
  }

  endTag(tagName: string): void {
    if (this.regions.length > 0) this.foreignEndTag(tagName);
  }

  /** Follows a start tag inside a region. False if it is to be read as HTML. */
  private foreignStartTag(token: StartTagToken): boolean {
    const { tagName } = token;
    if (leavesForeignContent(token)) this.leaveForeignContent();
    const region = this.regions.at(-1);
    if (region === undefined) return false;
    const { language } = region;
    if (language === 'html') {
      if (!VOID.has(tagName) && tagName !== 'svg' && tagName !== 'math') region.htmlDepth++;
      return false;
    }
    if (token.selfClosing) return true;
    if (tagName === 'svg' || tagName === 'math') {
      this.enter(tagName, tagName === 'svg' ? 'svg' : language);
    } else if (HOLDS_HTML[language].has(tagName) || (language === 'math' && annotatesHtml(token))) {
      this.enter(tagName, 'html');
    }
    return true;
  }

  private foreignEndTag(tagName: string): void {
    if (tagName === 'p' || tagName === 'br') this.leaveForeignContent();
    const region = this.regions.at(-1);
    if (this.open?.get(tagName)) {
      while (this.leave() !== tagName);
    } else if (region !== undefined && region.htmlDepth > 0) {
      region.htmlDepth--;
    }
  }

  private leaveForeignContent(): void {
    while ((this.regions.at(-1)?.language ?? 'html') !== 'html') this.leave();
  }

  private enter(tagName: string, language: Region['language']): void {
    this.regions.push({ tagName, language, htmlDepth: 0 });
    this.count(tagName, 1);
  }

  /** Closes the innermost region and returns its tag name. */
  private leave(): string {
    const { tagName } = this.regions.pop() as Region;
    this.count(tagName, -1);
    return tagName;
  }

  private count(tagName: string, change: number): void {
    this.open ??= new Map();
    this.open.set(tagName, (this.open.get(tagName) ?? 0) + change);
  }
}

function leavesForeignContent({ tagName, attributes }: StartTagToken): boolean {
  if (tagName !== 'font') return LEAVES_FOREIGN_CONTENT.has(tagName);
  return attributes.some(({ name }) => name === 'color' || name === 'face' || name === 'size');
}

function annotatesHtml({ tagName, attributes }: StartTagToken): boolean {
  if (tagName !== 'annotation-xml') return false;
  const encoding = asciiLowerCase(attributes.find(({ name }) => name === 'encoding')?.value ?? '');
  return encoding === 'text/html' || encoding === 'application/xhtml+xml';
}
