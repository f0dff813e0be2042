/** YAML, which Eleventy also marks as `---js` and the like, and TOML. */
const FRONT_MATTER: [opener: RegExp, closer: RegExp][] = [
  [/^\uFEFF?---[a-z]*[\t ]*(?=[\n\r])/, /[\n\r](?:---|\.\.\.)[\t ]*(?:\r\n?|\n|$)/],
  [/^\uFEFF?\+\+\+[\t ]*(?=[\n\r])/, /[\n\r]\+\+\+[\t ]*(?:\r\n?|\n|$)/],
];

/** Where the markup begins: after a byte order mark, and after the last line of front matter. */
export function endOfPreamble(html: string): number {
  for (const [opener, closer] of FRONT_MATTER) {
    const match = opener.test(html) ? closer.exec(html) : null;
    if (match !== null) return match.index + match[0].length;
  }
  return html.startsWith('\uFEFF') ? 1 : 0;
}

/** The page with spaces in the place of its preamble. */
export function blankPreamble(html: string): string {
  const length = endOfPreamble(html);
  return length === 0 ? html : ' '.repeat(length) + html.slice(length);
}
