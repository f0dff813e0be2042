// V8 has a dozen representations of a string: flat, sliced, joined, interned and so on. Once a call
// site such as `chunk.charCodeAt(i)` has seen more than four, it looks the method up on every call,
// which slows the tokenizer by a quarter in a program with varied input. These never look it up.

export function charAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

export function find(text: string, char: string, from: number): number {
  return String.prototype.indexOf.call(text, char, from);
}

export function substring(text: string, start: number, end: number): string {
  return String.prototype.slice.call(text, start, end);
}
