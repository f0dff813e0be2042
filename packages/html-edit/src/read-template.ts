import { type Document, type Fragment, type ParseError, walk } from '@x/html-ast';
import { OPTIONAL_END } from '@x/html-core/elements';
import { checkHtml, checkOptions } from '@x/html-core/guards';
import { isHtml } from '@x/html-core/nodes';
import { overlapping, skip } from '@x/html-core/spans';
import { TAG_NAME } from '@x/html-core/tag-syntax';
import type { DialectName } from './dialects/names.js';
import { isWholePage } from './dialects/sniff.js';
import { chooseLanguage } from './reading/language.js';
import { parseMarkup, type Reading, type ReadOptions, read } from './reading/read.js';
import { Blocks } from './template/blocks.js';
import { type DialectOptions, READING_OPTIONS, type TemplateOptions } from './types.js';

const OF_NESTING = /^(?:stray-end-tag|unclosed-element|misplaced-start-tag|(?:mis)?nested-\w+)$/;

/** The language of a template, as `edit` would choose it. Null for a finished page. */
export function dialectOf(html: string, options: DialectOptions = {}): DialectName | null {
  checkHtml(html);
  checkOptions(options, ['dialect', 'filename', 'template']);
  const { dialect, template } = chooseLanguage(html, options);
  return template ? dialect : null;
}

/** The tree that `edit` would give a template, for a program that only looks. It can be changed. */
export function readTemplate(html: string, options: TemplateOptions = {}): Document | Fragment {
  checkHtml(html);
  checkOptions(options, [...READING_OPTIONS, 'onError']);
  const settings = { ...options, ...chooseLanguage(html, options) };
  const reading = read(html, settings);
  if (options.onError) for (const error of errorsOf(reading, settings)) options.onError(error);
  return reading.root;
}

/** The parser's errors, but for those that come of reading all branches, or only a part of a page. */
function errorsOf(
  { markup, root, code, renamed, isRootless }: Reading,
  options: ReadOptions,
): ParseError[] {
  const errors: ParseError[] = [];
  parseMarkup(markup, { ...options, isRootless }, (error) => errors.push(error));
  if (!options.template) return errors;

  const blocks = new Blocks(code);
  const hasSplitElements = [...walk(root)].some(
    (node) =>
      node.type === 'element' &&
      node.origin === 'source' &&
      !isHtml(node, OPTIONAL_END) &&
      !blocks.isBalanced(node),
  );
  const isUnfounded = ({ code: name, start }: ParseError) => {
    if (name === 'missing-doctype') return !isWholePage(root.source);
    if (name === 'misplaced-doctype') return isRootless;
    if (name === 'duplicate-attribute') {
      return overlapping(code, { start: markup.lastIndexOf('<', start), end: start }).some(
        ({ steps }) => steps,
      );
    }
    return hasSplitElements && OF_NESTING.test(name);
  };
  // The parser knew some tags under other names.
  const nameAt = (text: string, start: number) =>
    text.slice(start + 1, skip(TAG_NAME, text, start));
  const names = new Map(
    renamed.map((start) => [nameAt(markup, start).toLowerCase(), nameAt(root.source, start)]),
  );
  const respell = (message: string) =>
    message.replace(/(?<=<\/?)[^\s/>]+/g, (name) => names.get(name) ?? name);
  return errors
    .filter((error) => !isUnfounded(error))
    .map((error) => ({ ...error, message: respell(error.message) }));
}
