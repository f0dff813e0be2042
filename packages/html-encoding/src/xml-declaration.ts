// What an XML declaration says of the encoding. It counts only at the very start of a page.
import { isomorphicDecode, labelToName } from '@exodus/bytes/encoding.js';
import { PRESCAN_LENGTH } from './declaration.js';
import { isUtf16 } from './encodings.js';

/** What follows the word `encoding`. Control characters count as spaces here. */
const QUOTED_LABEL = /^[\0- ]*=[\0- ]*(["'])([!-~]*?)\1/;

/**
 * UTF-16 without a byte order mark shows in how `<?x` is spelled.
 * https://html.spec.whatwg.org/#prescan-a-byte-stream-to-determine-its-encoding
 */
export function utf16OfXmlDeclaration(head: Uint8Array): string | null {
  const start = isomorphicDecode(head.subarray(0, 6));
  if (start === '<\0?\0x\0') return 'UTF-16LE';
  return start === '\0<\0?\0x' ? 'UTF-16BE' : null;
}

/** https://html.spec.whatwg.org/#concept-get-xml-encoding-when-sniffing */
export function xmlEncoding(head: Uint8Array): string | null {
  const start = isomorphicDecode(head.subarray(0, PRESCAN_LENGTH));
  const [, rest = ''] = /^<\?xml[^>]*?encoding([^>]*)>/.exec(start) ?? [];
  const encoding = labelToName(QUOTED_LABEL.exec(rest)?.[2] ?? '');
  // A declaration that could be read as ASCII is not in UTF-16.
  return encoding !== null && isUtf16(encoding) ? 'UTF-8' : encoding;
}
