import { codeAt, lengthOf } from '@x/html-core/engine';
import type { Piece } from './marks.js';
import { mayBeUnsafe, Place, UNSAFE, type Unsafe } from './unsafe.js';

const ASCII_END = 0x80;

/** The entries of the table for each ASCII character, or null for the many that have none. */
const UNSAFE_BY_CODE = /* @__PURE__ */ Array.from({ length: ASCII_END }, (_, code) => {
  const entries = UNSAFE.filter(({ characters }) => characters.includes(String.fromCharCode(code)));
  return entries.length > 0 ? entries : null;
});

/**
 * Joins the pieces of a block, and puts a backslash before each character of text that would be
 * markup. That is decided in the joined block, so the markup beside a text counts as well.
 */
export function joinEscaped(pieces: readonly Piece[]): string {
  let source = '';
  for (const piece of pieces) source += piece.text;
  let counted: Map<string, boolean> | undefined;
  let result = '';
  let copied = 0;
  let end = 0;
  for (const { text, places } of pieces) {
    const start = end;
    end += lengthOf(text);
    if (places === null || !mayBeUnsafe(text)) continue;
    for (let at = start; at < end; at++) {
      const code = codeAt(source, at);
      const entries = code < ASCII_END ? UNSAFE_BY_CODE[code] : null;
      if (!entries) continue;
      for (const entry of entries) {
        const matchEnd = Math.min(endOfMatch(entry, source, at, places), end);
        if (matchEnd === at) continue;
        if (entry.inPairs && !(places & Place.Part)) {
          counted ??= new Map();
          if (isOnlyOne(source, at, counted)) continue;
        }
        for (; at < matchEnd; at++) {
          result += `${source.slice(copied, at)}\\`;
          copied = at;
        }
        at--;
        break;
      }
    }
  }
  return result === '' ? source : result + source.slice(copied);
}

function endOfMatch({ pattern, where }: Unsafe, source: string, at: number, places: Place): number {
  if (!(where & places)) return at;
  pattern.lastIndex = at;
  return pattern.test(source) ? pattern.lastIndex : at;
}

/** `known` keeps the answers, so that a block is searched once for each character. */
function isOnlyOne(source: string, at: number, known: Map<string, boolean>): boolean {
  const char = source.charAt(at);
  const answer = known.get(char) ?? source.indexOf(char) === source.lastIndexOf(char);
  known.set(char, answer);
  return answer;
}

/** Keeps backslashes and character references literal in a URL, a title or a language. */
export function escapeLiteral(text: string): string {
  // cmark-gfm decodes references there before it looks at backslashes.
  return text.replace(/\\(?![a-z\d])/gi, '\\\\').replace(/&(?=#?[a-z\d]+;)/gi, '&amp;');
}

/** The lengths of the runs of backticks in some code. */
export function backtickRuns(code: string): Set<number> {
  return new Set(code.match(/`+/g)?.map((run) => run.length));
}
