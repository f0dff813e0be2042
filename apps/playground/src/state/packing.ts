import { decodeBase64url, encodeBase64url } from '@x/percent';
import type { Fields } from './fields.js';

/** Browsers take longer URLs, but mail and chat cut them. It also bounds what one inflates to. */
const MAX_PACKED_LENGTH = 32_000;

/** The fields as text for a URL, or null if that would be too long to share. */
export async function pack(fields: Fields): Promise<string | null> {
  const json = new Blob([JSON.stringify(fields)]);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const packed = encodeBase64url(new Uint8Array(await deflated.arrayBuffer()));
  return packed.length > MAX_PACKED_LENGTH ? null : packed;
}

/** The fields that were packed, or null if the text is damaged. */
export async function unpack(packed: string): Promise<Fields | null> {
  if (packed.length > MAX_PACKED_LENGTH) return null;
  try {
    const deflated = new Blob([new Uint8Array(decodeBase64url(packed))]);
    const json = new Response(deflated.stream().pipeThrough(new DecompressionStream('deflate')));
    const fields = await json.json();
    return typeof fields === 'object' ? fields : null;
  } catch {
    return null;
  }
}
