// The tokens of the languages that templates embed: punctuation, and the strings and comments in
// which it does not count. What may span lines ends at the end of the text, so nothing backtracks.

const ESCAPE = /\\./;
const PUNCTUATION = /[()[\]{};:<@]/;
const LINE_STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
const LONG_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?/;
const BLOCK_COMMENT = /\/\*.*?(?:\*\/|$)/;
const LINE_COMMENT = /\/\/[^\n\r]*/;

const TEMPLATE_LITERAL = /`(?:[^`\\$]+|\\.|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|\$)*`?/;
/** A slash divides, unless an operand is due. */
const REGEXP_LITERAL =
  /\/(?<=[(,=:[!&|?{;] ?\/)(?![/*>])(?:\\.|\[[^\]\n]{0,99}\]|[^/\\[\n]){1,999}\//;

const RAW_STRING = /""".*?(?:"""|$)/;
const VERBATIM_STRING = /@\$?"[^"]*(?:""[^"]*)*"?/;
const INTERPOLATED_STRING = /\$"(?:[^"\\{\n]+|\\.|\{\{|\{[^{}\n]*\}|\{)*"?/;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp([...patterns, ESCAPE, PUNCTUATION].map(({ source }) => source).join('|'), 'gs');
}

export const JAVASCRIPT = /* @__PURE__ */ anyOf(
  LINE_STRING,
  TEMPLATE_LITERAL,
  BLOCK_COMMENT,
  LINE_COMMENT,
  REGEXP_LITERAL,
);

export const C_SHARP = /* @__PURE__ */ anyOf(
  RAW_STRING,
  VERBATIM_STRING,
  INTERPOLATED_STRING,
  LINE_STRING,
  /@\*.*?(?:\*@|$)/,
  BLOCK_COMMENT,
  LINE_COMMENT,
);

export const PHP = /* @__PURE__ */ anyOf(LONG_STRING, BLOCK_COMMENT, LINE_COMMENT);

/** The expressions of Twig and Jinja. */
export const EXPRESSION = /* @__PURE__ */ anyOf(LONG_STRING);

/** The least that can be said of any language. */
export const ANY_LANGUAGE = /* @__PURE__ */ anyOf(LINE_STRING);
