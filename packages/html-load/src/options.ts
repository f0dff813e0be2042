import { LimitError } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import { checkLimit, DEFAULT_MAX_INPUT_SIZE } from '@x/html-core/limits';
import type { LoadOptions } from './types.js';

const NAMES = [
  ...(['url', 'force', 'encoding', 'contentType', 'defaultEncoding'] as const),
  ...(['context', 'xhtml', 'scripting', 'templateFor', 'onError', 'limits'] as const),
];

export function checkLoadOptions(options: LoadOptions): void {
  checkOptions(options, NAMES);
  const url = options.url ?? null;
  if (url !== null && !URL.canParse(url)) {
    const example = 'such as https://example.com/';
    throw new TypeError(`options.url must be absolute, ${example}, not ${JSON.stringify(url)}.`);
  }
}

export function checkSize(size: number, { limits }: LoadOptions): void {
  const most = checkLimit('maxInputSize', limits?.maxInputSize ?? DEFAULT_MAX_INPUT_SIZE);
  if (size > most) throw new LimitError('The page has too many bytes', 'maxInputSize', most);
}
