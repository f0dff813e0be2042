// The two forms in which `check` and `check-links` report an error.
import type { ParseError, Position, Span } from '@x/html-tokenizer';
import type { Colors } from 'picocolors/types.js';
import { escapeLine } from '../terminal.js';
import { excerpt } from './frame.js';

/** The page that errors are in. */
export interface CheckedPage {
  file: string;
  source: string;
  locate(offset: number): Position;
}

export function errorAsJson(
  error: ParseError & { url?: string },
  { file, locate }: CheckedPage,
): string {
  const { code, message, start, end, url } = error;
  const related = error.related && { ...locate(error.related.start), ...error.related };
  return `${JSON.stringify({ file, ...locate(start), code, message, url, start, end, related })}\n`;
}

/** The place and the message, then the source: `^` under the error and `-` under a related tag. */
export function errorAsText(error: ParseError, page: CheckedPage, colors: Colors): string {
  const frameOf = (span: Span) => {
    const position = page.locate(span.start);
    return { ...position, ...excerpt(page.source, span, position) };
  };
  const own = frameOf(error);
  const related = error.related && frameOf(error.related);
  const row = (line: number | '', text: string) =>
    `${colors.dim(`${line} |`.padStart(`${own.line}`.length + 4))}${text && ` ${text}`}\n`;

  const place = colors.bold(`${escapeLine(page.file)}:${own.line}:${own.column}:`);
  let text = `${place} ${escapeLine(error.message)} ${colors.dim(`[${error.code}]`)}\n`;
  let marks = ' '.repeat(own.indent);
  if (related) {
    const dashes = ' '.repeat(related.indent) + colors.cyan('-'.repeat(related.width));
    const gap = own.indent - related.indent - related.width;
    const sharesRow = related.line === own.line && related.text === own.text && gap >= 0;
    if (sharesRow) marks = dashes + ' '.repeat(gap);
    else text += row(related.line, related.text) + row('', dashes);
  }
  return `${text}${row(own.line, own.text)}${row('', marks + colors.red('^'.repeat(own.width)))}\n`;
}
