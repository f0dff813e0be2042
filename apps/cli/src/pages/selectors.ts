import { parseFragment } from '@x/html-ast';
import { select } from '@x/html-query';

/** Throws the library's error for a selector that is not valid. */
export function checkSelector(selector: string): void {
  select(parseFragment(''), selector);
}
