import { asciiLowerCase } from '@x/html-core/ascii';
import { attribute, type Element } from '@x/html-core/nodes';

/** Far more than any language has. */
const MAX_SUBTAGS = 256;

export function declaredLanguage(element: Pick<Element, 'attributes'>): string | null {
  const inXml = element.attributes.find(({ name, namespace }) => namespace && name === 'xml:lang');
  return inXml?.value ?? attribute(element, 'lang');
}

/** Whether a language tag is in any of the ranges of a `:lang()`. */
export function languageTest(ranges: string[]): (tag: string) => boolean {
  const wanted = ranges.map(subtags);
  return (tag) => {
    const given = subtags(tag);
    return wanted.some((range) => isInRange(given, range));
  };
}

function subtags(tag: string): string[] {
  return asciiLowerCase(tag).split('-', MAX_SUBTAGS);
}

/** Extended filtering. https://www.rfc-editor.org/rfc/rfc4647#section-3.3.2 */
function isInRange(tag: string[], [primary, ...rest]: string[]): boolean {
  if (primary === '*' ? tag[0] === '' : primary !== tag[0]) return false;
  let at = 1;
  for (const wanted of rest) {
    if (wanted === '*') continue;
    // A single letter starts an extension, which cannot be passed over.
    while (tag[at] !== wanted && (tag[at]?.length ?? 0) > 1) at++;
    if (tag[at++] !== wanted) return false;
  }
  return true;
}
