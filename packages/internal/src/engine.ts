// Measures that only make sense for how V8 works.

// V8 has a dozen representations of a string: flat, sliced, joined, interned and so on. Once a call
// site such as `text.charCodeAt(i)` has seen more than four, it looks the method up on every call,
// which slows a parser by a quarter in a program with varied input. These three never look it up.

export function codeAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

export function find(text: string, char: string, from: number): number {
  return String.prototype.indexOf.call(text, char, from);
}

export function substring(text: string, start: number, end: number): string {
  return String.prototype.slice.call(text, start, end);
}

/** An equal string that compares by identity, and is no view into a larger one. */
export function interned(text: string): string {
  // Engines intern the strings that serve as property keys.
  return Object.keys({ __proto__: null, [text]: true })[0] as string;
}

/**
 * Returns a function that makes an object on its first call, and then keeps it, idle, for good.
 * When a full collection finds no object of a class, V8 forgets its shape and throws away all code
 * that was optimized for it. Between two pages, that would be the whole parser.
 */
export function shapeKeeper(make: () => object): () => object {
  let idle: object | undefined;
  return () => {
    idle ??= make();
    return idle;
  };
}
