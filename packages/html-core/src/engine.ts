// Measures that only make sense for how V8 works.

// V8 has a dozen representations of a string: flat, sliced, joined, interned and so on. Once a call
// site such as `text.charCodeAt(i)` has seen more than four, it looks the method up on every call,
// which slows a parser by a quarter in a program with varied input. These three never look it up.

export const codeAt = /* @__PURE__ */ stringMethod<[index: number], number>('charCodeAt');
export const find = /* @__PURE__ */ stringMethod<[char: string, from: number], number>('indexOf');
export const substring = /* @__PURE__ */ stringMethod<[start: number, end: number], string>(
  'slice',
);

/** Nor does this look up `length`, since V8 knows that a template gives a string. */
export function lengthOf(text: string): number {
  return `${text}`.length;
}

/** Bound, not wrapped in a function, which would cost a call of its own until it is optimized. */
function stringMethod<Rest extends unknown[], Result>(
  name: 'charCodeAt' | 'indexOf' | 'slice',
): (text: string, ...rest: Rest) => Result {
  return Function.prototype.call.bind(String.prototype[name]);
}

/** V8 copies a substring that is shorter than this, and makes a longer one a view of its source. */
const MIN_VIEW_LENGTH = 13;

/** An equal string that does not keep the page alive. Pass a result through it on its way out. */
export function detached(text: string): string {
  // Cutting a joined string first copies its pieces into a new one.
  return text.length < MIN_VIEW_LENGTH ? text : ` ${text}`.slice(1);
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
