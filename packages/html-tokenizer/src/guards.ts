/** Refuses anything but a string, and says what to do about it. */
export function checkText(value: unknown): asserts value is string {
  if (typeof value === 'string') return;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    throw new TypeError('Expected HTML as a string: decode bytes with @x/html-encoding first.');
  }
  throw new TypeError(
    `Expected HTML as a string, but got ${value === null ? 'null' : typeof value}.`,
  );
}
