// The two forms in which `check` reports an error.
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

export function errorAsJson(error: ParseError, { file, locate }: CheckedPage): string {
  const { code, message, start, end } = error;
  const related = error.related && { ...locate(error.related.start), ...error.related };
  return `${JSON.stringify({ file, ...locate(start), code, message, start, end, related })}\n`;
}

/** The place and the message, then the source: `^` under the error and `-` under a related tag. */
export function errorAsText(error: ParseError, page: CheckedPage, colors: Colors): string {
  const { line, column } = page.locate(error.start);
  const place = colors.bold(`${escapeLine(page.file)}:${line}:${column}:`);
  const gutter = (label: string | number) =>
    colors.dim(`${label} |`.padStart(`${line}`.length + 4));
  const frame = (span: Span, mark: string, paint: Colors['red']): string => {
    const position = page.locate(span.start);
    const { text, indent, width } = excerpt(page.source, span, position);
    const marks = ' '.repeat(indent) + paint(mark.repeat(width));
    return `${gutter(position.line)} ${text}\n${gutter('')} ${marks}\n`;
  };
  return [
    `${place} ${escapeLine(error.message)} ${colors.dim(`[${error.code}]`)}\n`,
    error.related ? frame(error.related, '-', colors.cyan) : '',
    frame(error, '^', colors.red),
    '\n',
  ].join('');
}
