// Quick tests for the syntax of XHTML, which spare most pages a second reading. In doubt, they say yes.

export const CDATA_START = '<![CDATA[';

const NAME = /<([a-z][^\s/<>]*)/iy;
const IN_VALUE = /=\s*(?:"[^"]*|'[^']*)$/;

/** Whether a tag whose name `counts` may end in `/>`. */
export function maySelfClose(text: string, counts: (name: string) => boolean): boolean {
  return hasOutsideCode(text, '/>', (before) => {
    const start = before.lastIndexOf('<');
    NAME.lastIndex = start;
    const name = start === -1 ? undefined : NAME.exec(before)?.[1];
    if (name === undefined) return true;
    if (!counts(name.toLowerCase())) return false;
    const end = before.indexOf('>', start);
    return end === -1 || IN_VALUE.test(before.slice(start, end));
  });
}

export function mayHaveCdata(text: string): boolean {
  return hasOutsideCode(text, CDATA_START, () => true);
}

/** `fits` gets the text since the last mark. Scripts and style sheets are full of marks that mean nothing. */
function hasOutsideCode(text: string, mark: string, fits: (before: string) => boolean): boolean {
  let [from, afterCode] = [0, 0];
  for (let at = text.indexOf(mark); at !== -1; at = text.indexOf(mark, from)) {
    if (fits(text.slice(from, at))) {
      afterCode = endOfCodeAround(text, afterCode, at);
      if (afterCode <= at) return true;
    }
    from = Math.max(at + mark.length, afterCode);
  }
  return false;
}

/** Where the last script or style sheet ends that starts between two places, or -1. */
function endOfCodeAround(text: string, from: number, at: number): number {
  const before = text.slice(from, at);
  const [script, style] = [before.lastIndexOf('<script'), before.lastIndexOf('<style')];
  const start = Math.max(script, style);
  const startTag = start === -1 ? undefined : /^<\w+(?:\s[^<>]*)?>/.exec(before.slice(start))?.[0];
  if (!startTag || startTag.endsWith('/>') || IN_VALUE.test(startTag)) return -1;
  // If another one starts first, this one was in a comment or the like.
  const tag = script > style ? /<(\/?)script/gi : /<(\/?)style/gi;
  tag.lastIndex = from + start + startTag.length;
  const next = tag.exec(text);
  return next?.[1] ? next.index : -1;
}
