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

/**
 * TeX on one line, that cannot end its formula or its cell early. A renderer that knows no formulas
 * reads it as Markdown, and will find no HTML, code or link in it.
 */
export function inertTex(tex: string, isInCell: boolean): string {
  let isInText = false;
  const respelled = tex.replace(TOKEN, (token) => {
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
