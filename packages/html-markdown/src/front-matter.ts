/** Fields about a page, such as its title and authors. */
export type FrontMatter = Record<
  string,
  string | number | boolean | readonly string[] | null | undefined
>;

/** Names that YAML reads as they are, and not as a boolean or null. */
const PLAIN_NAME = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z][\w-]*$/i;

/** What YAML does not allow in a string, and what would be HTML to a renderer that knows no YAML. */
const UNSAFE = /[<\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** A block of YAML between lines of `---`, or an empty string if no field has a value. */
export function writeFrontMatter(fields: FrontMatter): string {
  let lines = '';
  for (const [name, value] of Object.entries(fields)) {
    const items: readonly unknown[] = Array.isArray(value) ? value : [value];
    if (value === null || value === undefined || items.length === 0) continue;
    const written = items.map((item) => scalar(item, name)).join(', ');
    lines += PLAIN_NAME.test(name) ? name : scalar(name, name);
    lines += Array.isArray(value) ? `: [${written}]\n` : `: ${written}\n`;
  }
  return lines && `---\n${lines}---`;
}

/** JSON's spelling of these is YAML's too. */
function scalar(value: unknown, name: string): string {
  if (typeof value !== 'string' && typeof value !== 'boolean' && !Number.isFinite(value)) {
    throw new TypeError(
      `options.frontMatter.${name} must be a string, number or boolean, or an array of strings.`,
    );
  }
  // YAML 1.1 reads a number with an exponent as a string, unless it has a point.
  if (typeof value === 'number') return String(value).replace(/^(-?\d)e/, '$1.0e');
  return JSON.stringify(value).replace(
    UNSAFE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
