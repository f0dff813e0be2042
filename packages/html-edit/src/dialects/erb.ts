// ERB and EJS differ only in the language between `<%` and `%>`. The first `%>` ends it.
// https://docs.ruby-lang.org/en/master/ERB.html and https://ejs.co/#docs
import { BRACES, readInterpolation } from './client.js';
import type { Dialect } from './dialect.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';
import { type Grammar, grammar, stepsIn } from './scanning/steps.js';

const RUBY_STEP =
  /((?:^|[=;])[\t ]*(?:if|unless|while|until|for|case|begin)\b(?!:)(?:.*\bdo[\t ]*$)?|\bdo\b[\t ]*(?:\|[^|\n]*\|[\t ]*)?$|\{)|((?<![.:])\bend\b(?!:)|\})|^[\t ]*(?:else|elsif|when|in|rescue|ensure)\b(?!:)/gm;
const JAVASCRIPT_STEP = /(\{)|(\})|\b(?:case\b|default\s*:)/g;

export const RUBY = /* @__PURE__ */ grammar(RUBY_STEP, /#(?!\{)[^\n\r]*/);
export const JAVASCRIPT = /* @__PURE__ */ grammar(
  JAVASCRIPT_STEP,
  /\/\*.*?(?:\*\/|$)|\/\/[^\n\r]*/s,
);

const END = /%%>|(%>)/g;
const JSP_COMMENT_END = /--%>/g;

export const erb = /* @__PURE__ */ embedding(RUBY);
export const ejs = /* @__PURE__ */ embedding(JAVASCRIPT);

function embedding(language: Grammar): Dialect {
  return {
    scan: (scanner) =>
      scanner.each(/<%|\{\{/g, (_, start) =>
        scanner.text[start] === '<'
          ? readScriptlet(scanner, start, language)
          : readInterpolation(scanner, start),
      ),
    special: BRACES,
  };
}

export function readScriptlet(scanner: Scanner, start: number, language: Grammar): number {
  const { text } = scanner;
  const end = scanner.after(text.startsWith('<%--', start) ? JSP_COMMENT_END : END, start + 2);
  if (end === NOT_FOUND) return start;
  const code = text.slice(start, end);
  const isComment = /^<%(?:-?\s*#[^\n]*$|[#%]|--)/.test(code);
  const steps = isComment ? '' : stepsIn(code, language);
  const prints = !isComment && steps === '' && /^<%[-=~:]/.test(code);
  return scanner.add(start, end, prints ? 'output' : 'statement', steps);
}
