// The libraries' messages name options, which a visitor cannot set.
import { LimitError } from '@x/html-ast';
import { NotHtmlError, type NotHtmlKind, type Notice, type NoticeCode } from '@x/html-load';
import { formatCount } from '../../dom.js';

const LIMITS: Record<string, (limit: string) => string> = {
  maxDepth: (limit) => `Elements are nested more than ${limit} deep`,
  maxNodes: (limit) => `The page has more than ${limit} nodes`,
  maxAttributes: (limit) => `The page has more than ${limit} attributes`,
  maxCells: (limit) => `A table has more than ${limit} cells`,
  maxClonedLength: () => 'Unclosed formatting tags are repeated many times over',
};

const KINDS: Record<NotHtmlKind, string> = {
  image: 'an image',
  audio: 'audio',
  video: 'a video',
  font: 'a font',
  pdf: 'a PDF',
  archive: 'a compressed file',
  binary: 'binary data',
  'utf-16': 'UTF-16 read in another encoding',
  feed: 'an XML feed',
  sitemap: 'an XML sitemap',
  xml: 'XML',
  json: 'JSON',
  text: 'plain text',
  mhtml: 'MHTML or a mail',
  warc: 'a web archive',
  url: 'a URL',
};

const NOTICES: Partial<Record<NoticeCode, string>> = {
  'invalid-bytes': 'Some bytes are not valid in this encoding, and show as \uFFFD. Choose another.',
  'looks-like-xhtml':
    'It looks like XHTML but does not say so. Read as HTML, it may lose some text.',
  'not-html': 'It is not HTML in this encoding. Choose another, such as UTF-16LE.',
};

/** Runs a step, and rewords its refusal. */
export function inPlainWords<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (error instanceof NotHtmlError) throw new Error(`This is ${KINDS[error.kind]}, not HTML.`);
    if (!(error instanceof LimitError)) throw error;
    const problem = LIMITS[error.limit]?.(formatCount(error.value)) ?? 'The result is very large';
    throw new Error(`${problem}, which is too much for the playground.`);
  }
}

/** What was guessed about a page, or may be wrong with it. */
export function wordsFor(notices: Notice[]): string {
  return notices.map(({ code, message }) => NOTICES[code] ?? message).join(' ');
}
