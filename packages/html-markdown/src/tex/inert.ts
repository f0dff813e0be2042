/** A command, a comment, or a character that is markup to Markdown. */
const TOKEN = /\\[^a-z]|\\$|%.*|[$`|]|<(?=\S)|\](?=[(:])|!(?=\[)/gi;

/** Other spellings that TeX sets the same. It ignores spaces in a formula. */
const RESPELLED = /* @__PURE__ */ new Map([
  ['\\', ''],
  ['\\ ', '\\ {}'],
  ['\\\n', '\\ {}'],
  ['\\$', '\\char36 '],
  ['`', '\\char96 '],
  ['\\`', '\\grave '],
  ['<', '< '],
  ['\\<', '\\< '],
  [']', '] '],
  ['!', '! '],
]);

/** Renderers disagree on `\|` in a cell's formula, so the lines between columns become dashed ones. */
function withoutRules(tex: string): string {
  return tex.replace(/\\begin\s?\{d?array\}\s?\{[^{}]*\}/g, (start) => start.replaceAll('|', ':'));
}

/**
 * TeX on one line, that cannot end its formula or its cell early. A renderer that knows no formulas
 * reads it as Markdown, and will find no HTML, code or link in it.
 */
export function inertTex(tex: string, isInCell: boolean): string {
  let isInText = false;
  const respelled = (isInCell ? withoutRules(tex) : tex).replace(TOKEN, (token) => {
    if (token.startsWith('%')) return '';
    if (token === '$') {
      // Only `\text{…}` can hold dollars, around a formula of its own.
      isInText = !isInText;
      return isInText ? '\\(' : '\\)';
    }
    if (isInCell && token.endsWith('|')) return token === '|' ? '\\vert ' : '\\Vert ';
    return RESPELLED.get(token) ?? token;
  });
  return respelled.replace(/\s+/g, ' ').trim();
}
