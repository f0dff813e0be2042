// What the name of a file says about its content, in any letter case.

export const XHTML = 'application/xhtml+xml';

/** Whether a folder gives this file without `--include`. */
export function isPageName(name: string): boolean {
  return /\.(html?|xhtml|xht)$/i.test(name);
}

/** Null unless the name says something that the content would not. */
export function contentTypeOf(name: string): string | null {
  return /\.(xhtml|xht)(\.gz)?$/i.test(name) ? XHTML : null;
}

/** Only for planning the work. Whether a file is an archive is decided by its content. */
export function isArchiveName(name: string): boolean {
  return /\.warc(\.\w+)?$/i.test(name);
}
