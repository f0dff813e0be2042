// Where a record's length is in doubt, the record may say in other ways what its block is.
import type { Fields } from '../fields.js';
import { readResponse, shortfallOf } from '../http/response.js';

const DIGEST = /^(md5|sha-?(?:1|256|512)):([\da-z]+)=*$/;
const BASE_32 = 'abcdefghijklmnopqrstuvwxyz234567';

/** Whether these bytes are the whole block and no more, or null if nothing tells. */
export async function isWholeBlock(fields: Fields, block: Buffer): Promise<boolean | null> {
  const [, algorithm, stated] =
    DIGEST.exec(fields.get('warc-block-digest')?.toLowerCase() ?? '') ?? [];
  if (algorithm !== undefined) {
    // Few archives get here, and the module is slow to load.
    const { createHash } = await import('node:crypto');
    const digest = createHash(algorithm.replace('-', '')).update(block).digest();
    return stated === digest.toString('hex') || stated === toBase32(digest);
  }
  const response = fields.get('warc-truncated') === null ? readResponse(block) : null;
  const shortfall = response && shortfallOf(response);
  // A crawler that has inflated the body may have left the length as it was.
  return shortfall === null || shortfall < 0 ? null : shortfall === 0;
}

function toBase32(bytes: Buffer): string {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join('');
  return bits.replace(/.{1,5}/g, (group) =>
    BASE_32.charAt(Number.parseInt(group.padEnd(5, '0'), 2)),
  );
}
