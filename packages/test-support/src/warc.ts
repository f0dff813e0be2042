type Fields = Record<string, string | number>;

function withHead(firstLine: string, fields: Fields, body: string | Uint8Array): Buffer {
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.concat([Buffer.from(`${firstLine}\r\n${lines.join('')}\r\n`), Buffer.from(body)]);
}

/** One record of a web archive. */
export function warcRecord(fields: Fields, block: string | Uint8Array): Buffer {
  const all = { ...fields, 'Content-Length': Buffer.byteLength(block) };
  return Buffer.concat([withHead('WARC/1.1', all, block), Buffer.from('\r\n\r\n')]);
}

/** The record of a page that a server sent. `http.status` is for the status line. */
export function htmlResponse(
  url: string,
  body: string | Uint8Array,
  { status = 200, ...http }: Fields = {},
  warc: Fields = {},
): Buffer {
  const fields = {
    'WARC-Type': 'response',
    'WARC-Target-URI': url,
    'Content-Type': 'application/http; msgtype=response',
    ...warc,
  };
  return warcRecord(
    fields,
    withHead(`HTTP/1.1 ${status} OK`, { 'Content-Type': 'text/html', ...http }, body),
  );
}
