/**
 * The encodings that a file can be read as, by the names that `decodeHtml` reports.
 * https://encoding.spec.whatwg.org/#names-and-labels
 */
export const ENCODINGS: Record<string, string[]> = {
  Unicode: ['UTF-8', 'UTF-16LE', 'UTF-16BE'],
  'Western (Latin-1)': ['windows-1252', 'ISO-8859-15', 'macintosh'],
  'Central European': ['windows-1250', 'ISO-8859-2', 'ISO-8859-16'],
  Cyrillic: ['windows-1251', 'KOI8-R', 'KOI8-U', 'ISO-8859-5', 'IBM866', 'x-mac-cyrillic'],
  Chinese: ['GBK', 'gb18030', 'Big5'],
  Japanese: ['Shift_JIS', 'EUC-JP', 'ISO-2022-JP'],
  Korean: ['EUC-KR'],
  Arabic: ['windows-1256', 'ISO-8859-6'],
  'Baltic and Nordic': ['windows-1257', 'ISO-8859-4', 'ISO-8859-10', 'ISO-8859-13'],
  Celtic: ['ISO-8859-14'],
  Greek: ['windows-1253', 'ISO-8859-7'],
  Hebrew: ['windows-1255', 'ISO-8859-8', 'ISO-8859-8-I'],
  Thai: ['windows-874'],
  'Turkish and Maltese': ['windows-1254', 'ISO-8859-3'],
  Vietnamese: ['windows-1258'],
};
