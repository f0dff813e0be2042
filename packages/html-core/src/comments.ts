const CONDITIONAL = /^\s*\[if\b[^\]]*\]\s*>/i;

/** `<!--[if mso]>…<![endif]-->`, whose content Outlook and old Internet Explorer read as markup. */
export function isConditional(comment: { text: string }): boolean {
  return CONDITIONAL.test(comment.text);
}
