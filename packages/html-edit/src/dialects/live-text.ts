// The parts of a page in which code would show that it is a template.

/** What a finished page may hold anything in. A start tag still counts: `<script src="{{ a }}">`. */
const INERT = /<!--|<(script|style|noscript|pre|code|kbd|samp|xmp)(?:[\t\n\f\r ][^<>]*)?>/gi;
/** These hold markup, and a sample of code in them has its `<` escaped. */
const SAMPLE = /^(?:pre|code|kbd|samp)$/i;
const TAG_WITH_CODE =
  /<[a-z][\w-]*\s+(?:(?:[\w-]+="[^"<>{]*"\s+)*(?:class|href|src|id)=")[^<>"]*\{[{%][^<]*/gi;
/**
 * A whole page has no sign without one of these. Each has a character that is rare in markup, and
 * `indexOf` finds that several times as fast as a pattern does.
 */
const HINTS: [character: string, isHint: RegExp][] = [
  ['{', /\{[{%#/ifA!]|(?<==)/y],
  ['@', /(?<!\w)@[\w{(]/y],
  ['?', /(?<=<)/y],
  ['%', /(?<=<)/y],
  ['#', /(?<=<)/y],
  [':', /(?<=<c)/y],
];
/** No sign reaches further than this from the characters above. */
const REACH = 1024;

/** Only what is near a possible sign, which in a finished page is little or nothing. */
export function suspectParts(html: string): string {
  const text = liveText(html);
  const parts: string[] = [];
  let start = 0;
  let end = 0;
  for (const hint of hintsIn(text)) {
    if (hint - REACH > end) {
      parts.push(text.slice(start, end));
      start = hint - REACH;
    }
    end = hint + REACH;
  }
  return parts.join('') + text.slice(start, end);
}

function hintsIn(text: string): number[] {
  const hints: number[] = [];
  for (const [character, isHint] of HINTS) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
      isHint.lastIndex = at;
      if (isHint.test(text)) hints.push(at);
    }
  }
  return hints.sort((a, b) => a - b);
}

export function liveText(html: string): string {
  const parts: string[] = [];
  const closers = new Map<string, RegExp>();
  let from = 0;
  INERT.lastIndex = 0;
  for (let match = INERT.exec(html); match !== null; match = INERT.exec(html)) {
    const start = INERT.lastIndex;
    parts.push(html.slice(from, start));
    const ending = match[1] ? `</${match[1].toLowerCase()}` : '-->';
    const closer = closers.get(ending) ?? new RegExp(ending, 'gi');
    closers.set(ending, closer);
    closer.lastIndex = start;
    from = INERT.lastIndex = closer.exec(html)?.index ?? html.length;
    if (SAMPLE.test(match[1] ?? '')) parts.push(tagsWithCode(html.slice(start, from)));
  }
  parts.push(html.slice(from));
  return parts.join('');
}

function tagsWithCode(sample: string): string {
  return sample.includes('{') ? (sample.match(TAG_WITH_CODE)?.join('') ?? '') : '';
}
