// Code that the parser reads as markup: all of it outside template mode, and in any mode the
// syntaxes that are not followed, such as `a={x > 1}`. An edit must keep clear of these.
import type { Span } from '@x/html-ast';
import { textModeOf } from '@x/html-core/parsing';
import { overlapping, skip } from '@x/html-core/spans';
import { type Ending, endOfBraces, findCode, OPENER } from '@x/html-core/template-code';
import {
  type AttributeSpan,
  attributeSpans,
  type Token,
  type TokenHandler,
} from '@x/html-tokenizer';
import { scan } from '../reading/scan.js';

export interface Hazard extends Span {
  /** Whether template mode would step over it. */
  isFollowed: boolean;
}

interface Tag extends Span {
  attributes: AttributeSpan[];
}

/** The tokens of a page in which code may begin. */
interface Suspects {
  /** Scripts, comments and the like, in which it is plain text. */
  inert: Span[];
  texts: Span[];
  tags: Tag[];
  /** Nobody sees what is in these, so finished pages keep the `{#…#}` that their engine missed. */
  noscripts: Span[];
}

/** Any other `<?target` is one of HTML's own processing instructions. */
const PHP =
  /^<\?(?:php|[=\s$}/]|if\b|else|echo|end(?:if|for|while)|for|while|include|require|print)/i;
const IN_TAG = /\{|<[?%#]|<\w+:|[\t\n\f\r "']@\w+ ?\(/;
/** Blade's `@if (…)`, and the tags of FreeMarker and JSP. */
const DIRECTIVE = /@\w+ ?(?=\()/y;
const NESTED_TAG = /<(?:#|\w+:)[^<>]*>/y;

export function findHazards(markup: string, xhtml: boolean): Hazard[] {
  const suspects = findSuspects(markup, xhtml);
  const all = [...followed(markup, suspects), ...unfollowed(markup, suspects.tags)];
  all.sort((a, b) => a.start - b.start);

  const hazards: Hazard[] = [];
  for (const hazard of all) {
    // If the parser took a `>` of the code for the end of a tag, the rest of that tag is no text.
    const [tag] = overlapping(suspects.tags, hazard);
    const last = hazards.at(-1);
    const continues = last !== undefined && hazard.start < last.end;
    const endsTag = tag !== undefined && tag.start < hazard.start && tag.end <= hazard.end;
    if (continues && hazard.end < last.end) continue;
    const end = continues || endsTag ? skip(/[^>]*>?/y, markup, hazard.end) : hazard.end;
    if (continues) last.end = end;
    else hazards.push({ ...hazard, end });
  }
  return hazards;
}

function findSuspects(markup: string, xhtml: boolean): Suspects {
  const suspects: Suspects = { inert: [], texts: [], tags: [], noscripts: [] };
  let rawTextStart = -1;
  let noscriptStart = -1;
  const note = (list: Span[], { start, end }: Span) => {
    if (OPENER.test(markup.slice(start, end))) list.push({ start, end });
  };
  const onComment = (token: Token) => {
    if (!PHP.test(markup.slice(token.start, token.end))) note(suspects.inert, token);
  };
  const handler: TokenHandler = {
    keepsTokens: false,
    onStartTag({ tagName, selfClosing, start, end }) {
      const isRaw = textModeOf(tagName) !== 'data';
      if (isRaw && !(xhtml && selfClosing)) rawTextStart = end;
      if (tagName === 'noscript') noscriptStart = end;
      if (!IN_TAG.test(markup.slice(start, end))) return;
      suspects.tags.push({ start, end, attributes: attributeSpans(markup, start) });
    },
    onEndTag({ tagName, start }) {
      if (tagName !== 'noscript' || noscriptStart < 0) return;
      suspects.noscripts.push({ start: noscriptStart, end: start });
      noscriptStart = -1;
    },
    onText: (text) => note(text.start === rawTextStart ? suspects.inert : suspects.texts, text),
    onComment,
    onProcessingInstruction: onComment,
  };
  scan(markup, handler, xhtml);
  return suspects;
}

function followed(markup: string, { inert, texts, tags, noscripts }: Suspects): Hazard[] {
  const isIn = (spans: readonly Span[], { start, end }: Span) => {
    const [span] = overlapping(spans, { start, end: start + 1 });
    return span !== undefined && end <= span.end;
  };
  const attributesAt = (start: number) => overlapping(tags, { start, end: start })[0]?.attributes;
  // An ordinary page may quote an opener in a value, or have `<?` in its text, and never close it.
  const lastPhpCloser = markup.lastIndexOf('?>');
  const ignores = (start: number) => {
    if (isIn(inert, { start, end: start })) return true;
    if (start < lastPhpCloser || !markup.startsWith('<?', start)) return false;
    return attributesAt(start) !== undefined || skip(/<\?php/iy, markup, start) === start;
  };
  const isPlain = (span: Span) => {
    if (markup[span.start] !== '{') return false;
    if (markup[span.start + 1] === '#' && isIn(noscripts, span)) return true;
    return isIn(texts, span) || isIn(attributesAt(span.start) ?? [], span);
  };

  return findCode(markup, ignores)
    .filter((span) => !isPlain(span))
    .map((span) => ({ ...span, isFollowed: true }));
}

/** Expressions that begin in one attribute, outside quotes, and end after it. */
function unfollowed(markup: string, tags: readonly Tag[]): Hazard[] {
  const hazards: Hazard[] = [];
  let searched = 0;
  for (const attribute of tags.flatMap(({ attributes }) => attributes)) {
    const bareEnd = attribute.quote === '' ? attribute.end : attribute.nameEnd;
    const brace = markup.slice(attribute.start, bareEnd).search(/(?<!\{)\{(?![{%])/);
    const start = attribute.start + Math.max(brace, 0);
    if (start < searched) continue;
    const { end, isClosed } =
      brace < 0 ? endOfDirective(markup, start) : endOfBraces(markup, start);
    searched = end;
    if (isClosed && end > attribute.end) hazards.push({ start, end, isFollowed: false });
  }
  return hazards;
}

function endOfDirective(markup: string, start: number): Ending {
  let end = skip(DIRECTIVE, markup, start);
  if (end === start) {
    end = skip(NESTED_TAG, markup, start);
    return { end, isClosed: end > start };
  }
  for (let depth = 0; end < markup.length && !markup.startsWith('</', end); end++) {
    if (markup[end] === '(') depth++;
    else if (markup[end] === ')' && --depth === 0) return { end: end + 1, isClosed: true };
  }
  return { end, isClosed: false };
}
