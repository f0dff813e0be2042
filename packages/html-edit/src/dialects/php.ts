// https://www.php.net/manual/en/language.basic-syntax.phpmode.php
import { endOfPhp } from '@x/html-core/template-code';
import { BRACES, readInterpolation } from './client.js';
import type { Dialect } from './dialect.js';
import type { Scanner } from './scanning/scanner.js';
import { grammar, stepsIn } from './scanning/steps.js';

const STEP =
  /(\{|\b(?:if|for|foreach|while|switch)\s*:)|(\}|\bend(?:if|for|foreach|while|switch)\b)|\belse(?:if)?\s*:|\b(?:case\b|default\s*:)/gi;
const GRAMMAR = /* @__PURE__ */ grammar(
  STEP,
  /\/\*.*?(?:\*\/|$)|(?:\/\/|#(?!\[))[^\n\r]*|<<<[\t ]*["']?(\w+).*?(?:\n[\t ]*\1\b|$)/s,
);
const CLOSER = /\?>/g;
const PRINTS = /^<\?=|\b(?:echo|print|printf|include|require)\b|^<\?\w*\s+[\w$:>\\-]+ ?\(/i;

export const php: Dialect = {
  scan(scanner) {
    scanner.each(/<\?(?!xml)|\{\{/gi, (_, start) =>
      scanner.text[start] === '<' ? readPhp(scanner, start) : readInterpolation(scanner, start),
    );
  },
  special: BRACES,
};

/** A file may leave out its last `?>`. */
export function readPhp(scanner: Scanner, start: number): number {
  const isSure = scanner.match(/<\?(?:php\s|[=\s].)/isy, start) !== null;
  if (!isSure && scanner.after(CLOSER, start) < 0) return start;
  const { end } = endOfPhp(scanner.text, start);
  const code = scanner.text.slice(start, end);
  const steps = stepsIn(code, GRAMMAR);
  return scanner.add(start, end, steps === '' && PRINTS.test(code) ? 'output' : 'statement', steps);
}
