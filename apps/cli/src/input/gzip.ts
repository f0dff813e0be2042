export const GZIP_SIGNATURE = Buffer.of(0x1f, 0x8b);

export function isGzipped(head: Uint8Array): boolean {
  return GZIP_SIGNATURE.equals(head.subarray(0, GZIP_SIGNATURE.length));
}

/** Loaded on demand, since most runs meet no compression. */
export const zlib = () => process.getBuiltinModule('node:zlib');

export const ARCHIVE_START = /^WARC\/\d+\.\d+\r?\n/;
