// ERB and EJS differ only in the language between `<%` and `%>`. The first `%>` ends it.
// https://docs.ruby-lang.org/en/master/ERB.html and https://ejs.co/#docs
import { BRACES, readInterpolation } from './client.js';
import type { Dialect } from './dialect.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';
import { stepsIn } from './scanning/steps.js';

export const RUBY_STEP =
  /((?:^|[=;])[\t ]*(?:if|unless|while|until|for|case|begin)\b(?:.*\bdo[\t ]*$)?|\bdo\b[\t ]*(?:\|[^|\n]*\|[\t ]*)?(?:#.*)?$|\{)|((?<![.:])\bend\b(?!:)|\})|^[\t ]*(?:else|elsif|when|in|rescue|ensure)\b/gm;
export const JAVASCRIPT_STEP = /(\{)|(\})|\b(?:case\b|default\s*:)/g;

const END = /%%>|(%>)/g;
const JSP_COMMENT_END = /--%>/g;

export const erb = /* @__PURE__ */ embedding(RUBY_STEP);
export const ejs = /* @__PURE__ */ embedding(JAVASCRIPT_STEP);

function embedding(step: RegExp): Dialect {
  return {
    scan: (scanner) =>
      scanner.each(/<%|\{\{/g, (_, start) =>
        scanner.text[start] === '<'
          ? readScriptlet(scanner, start, step)
          : readInterpolation(scanner, start),
      ),
    special: BRACES,
  };
}

export function readScriptlet(scanner: Scanner, start: number, step: RegExp): number {
  const { text } = scanner;
  const end = scanner.after(text.startsWith('<%--', start) ? JSP_COMMENT_END : END, start + 2);
  if (end === NOT_FOUND) return start;
  const code = text.slice(start, end);
  const isComment = /^<%(?:-?\s*#[^\n]*$|[#%]|--)/.test(code);
  const steps = isComment ? '' : stepsIn(code, step);
  const prints = !isComment && steps === '' && /^<%[-=~:]/.test(code);
  return scanner.add(start, end, prints ? 'output' : 'statement', steps);
}
