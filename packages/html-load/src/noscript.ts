// A browser that runs scripts skips to `</noscript>`, so authors never see the mistakes before it.
// With scripting off, `<noscript><iframe src="…"/></noscript>` turns the rest of the page into text.
import { textModeOf } from '@x/html-core/parsing';
import { applyChanges } from '@x/html-core/spans';
import { type Span, type TokenHandler, Tokenizer } from '@x/html-tokenizer';

const START = /<noscript[\s>]/gi;
const END = /<\/noscript/gi;
const TAG_OF_TEXT = /<(\/?)(?:iframe|script|style|textarea|title|noframes|noembed|xmp)[\s/>]/gi;

/** From the start tag of an element whose content is text to the `</noscript` that it would run past. */
interface Leak extends Span {
  noscriptStart: number;
}

/** The page with an empty comment of the same length in place of each leak. Null if it has none. */
export function withoutLeaks(text: string): string | null {
  const possible = possibleLeaks(text);
  if (possible.length === 0) return null;
  // What looks like a <noscript> may be in a script or a comment.
  const starts = new Set<number>();
  read(commentOut(text, possible), { onStartTag: ({ start }) => void starts.add(start) });
  const leaks = possible.filter(({ noscriptStart }) => starts.has(noscriptStart));
  return leaks.length === 0 ? null : commentOut(text, leaks);
}

function possibleLeaks(text: string): Leak[] {
  const leaks: Leak[] = [];
  START.lastIndex = 0;
  for (let opening = START.exec(text); opening; opening = START.exec(text)) {
    END.lastIndex = START.lastIndex;
    const end = END.exec(text)?.index;
    if (end === undefined) break;
    const open = openTagIn(text.slice(opening.index, end));
    if (open !== null)
      leaks.push({ start: opening.index + open, end, noscriptStart: opening.index });
    START.lastIndex = end;
  }
  return leaks;
}

/** Where the element starts whose text is still being read at the end of some markup. */
function openTagIn(markup: string): number | null {
  // A quick test, which spares most of them a reading.
  if ([...markup.matchAll(TAG_OF_TEXT)].at(-1)?.[1] !== '') return null;
  let open: number | null = null;
  // The last tag is seen only where tags count, as they do in the <title> of an <svg>.
  read(`${markup}</noscript>`, {
    onStartTag({ tagName, start }) {
      open = textModeOf(tagName) === 'data' ? null : start;
    },
    onEndTag() {
      open = null;
    },
  });
  return open;
}

function read(markup: string, handler: TokenHandler): void {
  const limits = { maxTokenLength: Number.POSITIVE_INFINITY };
  const tokenizer = new Tokenizer(handler, { limits });
  tokenizer.write(markup);
  tokenizer.end();
}

/** Lines keep their numbers. Spaces alone would be fair game for an edit that tidies a line. */
function commentOut(text: string, spans: Span[]): string {
  const changes = spans.map(({ start, end }) => {
    const blank = text.slice(start + '<!'.length, end - '>'.length).replace(/[^\n\r]/g, ' ');
    return { start, end, text: `<!${blank}>` };
  });
  return applyChanges(text, changes);
}
