// The data of `<?marker name="x"?>` is read like XML attributes.
// https://www.w3.org/TR/xml-stylesheet/#the-xml-stylesheet-processing-instruction

const PSEUDO_ATTRIBUTE =
  /([A-Za-z_:\u00C0-\uFFFD][\w:.\u00B7-\uFFFD-]*)[\t\n\r ]*=[\t\n\r ]*(?:"([^"<]*)"|'([^'<]*)')(?:[\t\n\r ]+|$)/y;
const REFERENCE = /&(?:#(\d+);|#x([\dA-Fa-f]+);|(amp|lt|gt|quot|apos);)?/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const XML_CHARACTER = /[\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;

/** The value of one pseudo-attribute. Null if it is absent, or if there is any mistake in `data`. */
export function pseudoAttribute(data: string, wanted: string): string | null {
  const values = new Map<string, string>();
  PSEUDO_ATTRIBUTE.lastIndex = 0;
  while (PSEUDO_ATTRIBUTE.lastIndex < data.length) {
    const [, name, doubleQuoted, singleQuoted] = PSEUDO_ATTRIBUTE.exec(data) ?? [];
    const value = decode(doubleQuoted ?? singleQuoted ?? '');
    if (name === undefined || value === null || values.has(name)) return null;
    values.set(name, value);
  }
  return values.get(wanted) ?? null;
}

function decode(written: string): string | null {
  let isValid = true;
  const value = written.replace(REFERENCE, (_, decimal?: string, hex?: string, entity?: string) => {
    if (entity !== undefined) return ENTITIES[entity] as string;
    const codePoint = Number(decimal ?? `0x${hex}`);
    const char = codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : '';
    isValid &&= XML_CHARACTER.test(char);
    return char;
  });
  return isValid ? value : null;
}
