import { type ParseError, type ParseOptions, parse, parseFragment } from '@x/html-ast';
import type { Root } from 'hast';
import type { Parser, Plugin, Processor } from 'unified';
import { type HastOptions, toHast } from './hast.js';
import { type Positioner, positionerOf } from './positions.js';

/** Options of `rehypeParse`: those of rehype-parse, and those of `parse`. */
export interface RehypeParseOptions extends HastOptions, Omit<ParseOptions, 'onError'> {
  /** Parse part of a page, adding no `html`, `head` or `body`. */
  fragment?: boolean;
  /** Add mistakes in the markup to `file.messages`. */
  emitParseErrors?: boolean;
  /**
   * An error code in camel case, such as `duplicateAttribute`, sets how that error is reported:
   * not at all (`false` or 0), as a warning (`true` or 1, the default), or as fatal (2).
   */
  [code: string]: unknown;
}

/** A unified plugin that parses HTML to hast. It stands in for rehype-parse. */
export const rehypeParse: Plugin<[(RehypeParseOptions | null)?], string, Root> = function (
  this: Processor,
  options,
) {
  const settings: RehypeParseOptions = { ...this.data('settings'), ...options };
  const { fragment, emitParseErrors, scripting, templateFor, xhtml, limits, verbose } = settings;
  this.parser = (html, file) => {
    const errors: ParseError[] = [];
    const onError = emitParseErrors ? (error: ParseError) => errors.push(error) : undefined;
    const read = fragment ? parseFragment : parse;
    const tree = read(html, { scripting, templateFor, xhtml, limits, onError });
    if (errors.length > 0) report(errors, positionerOf(tree), file, settings);
    return toHast(tree, { verbose });
  };
};

export default rehypeParse;

function report(
  errors: ParseError[],
  position: Positioner,
  file: Parameters<Parser>[1],
  settings: RehypeParseOptions,
): void {
  for (const { code, message, start, end } of errors) {
    const level = settings[code.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase())] ?? 1;
    if (!level) continue;
    const origin = { place: position(start, end), ruleId: code, source: 'tagsift' };
    file.message(message, origin).fatal = level === 2;
  }
}
