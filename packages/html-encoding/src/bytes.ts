/** A view of the caller's bytes, which may come from another realm, such as a test sandbox. */
export function toBytes(input: Uint8Array | ArrayBuffer): Uint8Array {
  const type = Object.prototype.toString.call(input).slice('[object '.length, -1);
  if (type === 'ArrayBuffer') return new Uint8Array(input);
  if (type === 'Uint8Array') return input as Uint8Array;
  const advice = type === 'String' ? ' A string is already decoded.' : '';
  throw new TypeError(`Pass the bytes as a Uint8Array or an ArrayBuffer, not ${type}.${advice}`);
}

/** A new array that holds the pieces one after another. */
export function concat(pieces: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return joined;
}
